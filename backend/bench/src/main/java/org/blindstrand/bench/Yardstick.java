package org.blindstrand.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Stands in for emp-toolkit 0.3.0, which no package manager offers. At its best, emp garbles, sends and evaluates edit
 * distance on 4000 x 4000 bases in the time that OpenSSL takes to encrypt 45 GB on the same machine.
 *
 * @param empSeconds that time
 */
record Yardstick(double aesGigabytesPerSecond, double empSeconds) {
    static final List<String> COMMAND =
            List.of("openssl", "speed", "-mr", "-seconds", "1", "-bytes", "16384", "-evp", "aes-128-ecb");

    private static final int TRIES = 3;
    private static final double EMP_GIGABYTES = 45;
    private static final double EMP_CELLS = 4000 * 4000;

    /** Its best time on the machine where it was measured. */
    private static final double EMP_BEST_SECONDS = 4.7;

    private static final Pattern BYTES_PER_SECOND = Pattern.compile("(?m)^\\+F:\\d+:[^:]+:([1-9][0-9.]*)$");

    /** Empty if there is no openssl, or one that lacks these options. */
    static Optional<Yardstick> measure() {
        // A shared machine only ever slows OpenSSL down, and that would flatter our ratios.
        return Stream.generate(Yardstick::measureOnce)
                .limit(TRIES)
                .flatMap(Optional::stream)
                .max(Comparator.comparingDouble(Yardstick::aesGigabytesPerSecond));
    }

    private static Optional<Yardstick> measureOnce() {
        try {
            Process openssl =
                    new ProcessBuilder(COMMAND).redirectError(Redirect.DISCARD).start();
            return parse(new String(openssl.getInputStream().readAllBytes(), UTF_8));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    static Optional<Yardstick> parse(String output) {
        Matcher line = BYTES_PER_SECOND.matcher(output);
        if (!line.find()) {
            return Optional.empty();
        }
        double rate = Double.parseDouble(line.group(1)) / 1e9;
        return Optional.of(new Yardstick(rate, EMP_GIGABYTES / rate));
    }

    /** Above 1 is faster than emp. */
    double speedToEmp(long cells, double seconds) {
        return empSeconds * (cells / EMP_CELLS) / seconds;
    }

    /** What a rate here amounts to on the machine where emp was measured. */
    double onEmpsMachine(double rate) {
        return rate * empSeconds / EMP_BEST_SECONDS;
    }
}
