package org.blindstrand.cli.circuit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.engine.Ed25519Signatures;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Bristol;
import org.blindstrand.engine.library.Computation;
import org.blindstrand.engine.library.Protocol;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "circuit", description = "Run a Bristol Fashion circuit on two inputs of your own, as a dry run.")
public final class CircuitCommand implements Callable<Integer> {
    private static final Pattern HEX = Pattern.compile("(?:0[xX])?([0-9a-fA-F]+)");

    @Parameters(index = "0", paramLabel = "FILE", description = "The circuit.")
    private Path file = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "A",
            description = "The first input, in hex. Its lowest bit goes on its lowest wire.")
    private String first = "";

    @Parameters(
            index = "2",
            paramLabel = "B",
            arity = "0..1",
            description = "The second input, unless the circuit has only one.")
    private @Nullable String second;

    @Option(
            names = "--security",
            paramLabel = "LEVEL",
            description = "semi-honest (the default), covert, malicious or two-row.")
    private String security = SecurityLevel.SEMI_HONEST.toString();

    @Override
    public Integer call() throws IOException {
        Protocol protocol = level().protocol(Ed25519Signatures.generate());
        Bristol bristol = read();
        List<Integer> widths = bristol.inputWidths();
        int given = second == null ? 1 : 2;
        if (widths.size() != given) {
            throw new BadInputException(file + ": the circuit has " + widths.size()
                    + (widths.size() == 1 ? " input" : " inputs") + ", but was given " + given
                    + (widths.size() > 2 ? ". This command runs circuits of one or two." : "."));
        }
        List<BigInteger> a = List.of(number("A", first, widths.getFirst()));
        List<BigInteger> b = second == null ? List.of() : List.of(number("B", second, widths.getLast()));
        Computation computation = Computation.of(circuit -> bristol.apply(IntStream.range(0, given)
                        .mapToObj(i -> circuit.input(i == 0 ? Role.PROPOSER : Role.RESPONDER, widths.get(i)))
                        .toList())
                .forEach(circuit::output));
        List<BigInteger> outputs = computation.dryRun(protocol, a, b);
        for (int i = 0; i < outputs.size(); i++) {
            String digits = outputs.get(i).toString(16);
            System.out.println("0"
                            .repeat(Math.max(
                                    0, Math.ceilDiv(bristol.outputWidths().get(i), 4) - digits.length()))
                    + digits);
        }
        System.err.printf(
                Locale.ROOT,
                "%,d ANDs, %,d XORs, %,d bytes, %s%n",
                computation.ands(),
                computation.xors(),
                computation.bytes(protocol),
                protocol);
        return ExitCode.OK;
    }

    private SecurityLevel level() {
        return Stream.of(SecurityLevel.values())
                .filter(level -> level.toString().equals(security))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--security must be one of " + List.of(SecurityLevel.values()) + ", not '" + security + "'."));
    }

    private Bristol read() {
        try (Reader text = new InputStreamReader(Files.newInputStream(file), UTF_8)) {
            return Bristol.read(text);
        } catch (IOException | InvalidInputException e) {
            throw BadInputException.in(file, e);
        }
    }

    private static BigInteger number(String name, String text, int bits) {
        Matcher hex = HEX.matcher(text.strip());
        if (!hex.matches()) {
            throw new BadInputException(
                    name + " is not a number in hex: it may have only the digits 0 to 9 and a to f.");
        }
        BigInteger number = new BigInteger(hex.group(1), 16);
        if (number.bitLength() > bits) {
            throw new BadInputException(
                    name + " has " + number.bitLength() + " bits, but the circuit takes " + bits + ".");
        }
        return number;
    }
}
