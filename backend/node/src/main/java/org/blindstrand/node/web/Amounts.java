package org.blindstrand.node.web;

import java.util.Locale;

/** Sizes and times as people read them. */
public final class Amounts {
    private Amounts() {}

    public static String bytes(long count) {
        int power = Math.min(5, (Long.toString(count).length() - 1) / 3);
        return power == 0
                ? count + " B"
                : String.format(Locale.ROOT, "%.1f %cB", count / Math.pow(1000, power), "kMGTP".charAt(power - 1));
    }

    /** In whole units, and one second at least. */
    public static String time(double seconds) {
        if (seconds < 90) {
            return counted(Math.max(1, seconds), "second");
        } else if (seconds < 2 * 3600) {
            return counted(seconds / 60, "minute");
        }
        return seconds < 2 * 86_400 ? counted(seconds / 3600, "hour") : counted(seconds / 86_400, "day");
    }

    private static String counted(double number, String unit) {
        long whole = Math.round(number);
        return String.format(Locale.ROOT, "%,d %s%s", whole, unit, whole == 1 ? "" : "s");
    }
}
