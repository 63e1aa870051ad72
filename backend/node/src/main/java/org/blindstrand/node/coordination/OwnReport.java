package org.blindstrand.node.coordination;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import org.blindstrand.node.messages.MemberReport;
import org.blindstrand.node.sharing.SharedFacts;

/**
 * This lab's report, with what only this lab knows of it.
 *
 * @param records the index in the dataset of each reported record, by its id in the report
 * @param lacksOwnLinks whether there are too many records to compare with each other
 */
record OwnReport(MemberReport sent, UUID dataset, Map<String, Integer> records, boolean lacksOwnLinks) {
    /** By the index in the dataset. */
    SortedMap<Integer, SharedFacts.Facts> told() {
        SortedMap<Integer, SharedFacts.Facts> told = new TreeMap<>();
        sent.records()
                .forEach(entry ->
                        told.put(records.get(entry.id()), new SharedFacts.Facts(entry.name(), entry.metadata())));
        return told;
    }
}
