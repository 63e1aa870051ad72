package org.blindstrand.release;

import org.apache.commons.text.similarity.LevenshteinDistance;

/** The right answers, from code that shares nothing with the engine. */
final class Oracles {
    private Oracles() {}

    static int editDistance(String from, String to) {
        return LevenshteinDistance.getDefaultInstance().apply(from, to);
    }

    /** Wagner and Fischer's algorithm. */
    static int weightedEditDistance(String from, String to, int insert, int delete, int substitute) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i * delete + j * insert;
                } else {
                    int aligned = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : substitute);
                    cost[i][j] = Math.min(aligned, Math.min(cost[i - 1][j] + delete, cost[i][j - 1] + insert));
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
