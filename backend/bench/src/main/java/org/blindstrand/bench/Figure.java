package org.blindstrand.bench;

/** What a row can have a target for. */
enum Figure {
    ANDS("ands", "ANDs", false),
    GATES("gates", "ANDs and XORs", false),
    BYTES("bytes", "bytes", false),
    SPEED_TO_EMP("speedToEmp", "speed, emp-toolkit = 1", true),
    MILLION_ANDS_PER_SECOND("millionAndsPerSecond", "M ANDs/s on emp's machine", true),
    BYTES_PER_AND("bytesPerAnd", "bytes an AND", false),
    BYTES_PER_CELL("bytesPerCell", "bytes a cell", false),
    BYTES_PER_SITE("bytesPerSite", "bytes a site and pair", false),
    SECONDS("seconds", "seconds", false),
    CLUSTERS_SECONDS("clustersSeconds", "seconds a page of clusters", false),
    LINKS_SECONDS("linksSeconds", "seconds a page of links", false),
    ONE_MORE_SECONDS("oneMoreSeconds", "seconds for one more record", false),
    UPLOAD_SECONDS("uploadSeconds", "seconds of the upload", false),
    STORED_GIGABYTES("storedGigabytes", "gigabytes in the database", false),
    LAID_BYTES("laidBytes", "bytes of a laid record", false),
    ROUND_TRIPS("roundTrips", "round trips", false),
    SHARE_OF_LINK("shareOfLink", "share of the link's rate", true),
    GIGABYTES("gigabytes", "gigabytes", false),
    BYTES_TO_BASELINE("bytesToBaseline", "bytes, other row = 1", false),
    RATE_TO_BASELINE("rateToBaseline", "bytes/s, other row = 1", true),
    TIME_TO_BASELINE("timeToBaseline", "time, other row = 1", false),
    TIME_TO_BEST("timeToBest", "time, best method = 1", false),
    BYTES_TO_THREE_LABS("bytesToThreeLabs", "bytes a partner, 3 labs = 1", false),
    CPU_TO_THREE_LABS("cpuToThreeLabs", "CPU a partner, 3 labs = 1", false),
    SPEED_TO_PRODUCTS("speedToProducts", "pairs/s, products = 1", true),
    HEAP_TO_BASELINE("heapToBaseline", "peak heap, other row = 1", false),
    PEAK_HEAP("peakHeapMegabytes", "peak heap of a party, MB", false);

    final String key;
    final String label;
    final boolean moreIsBetter;

    Figure(String key, String label, boolean moreIsBetter) {
        this.key = key;
        this.label = label;
        this.moreIsBetter = moreIsBetter;
    }

    boolean meets(double value, double target) {
        return moreIsBetter ? value >= target : value <= target;
    }

    /** A count is shown in full. */
    boolean isCount() {
        return this == ANDS || this == GATES || this == BYTES || this == ROUND_TRIPS || this == LAID_BYTES;
    }
}
