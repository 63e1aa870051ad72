package org.blindstrand.formats;

import java.util.List;

/**
 * What a file calls one of its records.
 *
 * @param unique its name, which no other record of the file has
 * @param given the same, before a duplicate got its suffix
 * @param shorter the first word of its title, or its file's name
 * @param longer its whole title, or its file's path
 * @param inFile its title and the first word of that, if it is named after its file instead
 * @param isMadeUp whether the name says nothing of which sample this is
 */
public record RecordName(
        String unique, String given, String shorter, String longer, List<String> inFile, boolean isMadeUp) {
    @Override
    public String toString() {
        return "RecordName";
    }
}
