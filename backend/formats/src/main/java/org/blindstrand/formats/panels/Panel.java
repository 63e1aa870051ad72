package org.blindstrand.formats.panels;

import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;

/** Public coordinates that two labs agree on. Each lays its own records onto them, so all records get one length. */
public sealed interface Panel permits ReferencePanel, MaskPanel, SitesPanel, LociPanel {
    /** Of the content, which the other node fetches. */
    int MAX_BYTES = 16 << 20;

    /** Of sites, intervals or loci. */
    int MAX_ENTRIES = 500_000;

    enum Kind {
        REFERENCE,
        MASK,
        SITES,
        LOCI;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    Kind kind();

    /** In bases, positions, sites or loci. */
    int size();

    /** All that is public, as a file which gives this panel again. Equal panels have the same, so it must never change. */
    String content();

    /** The SHA-256 of the kind and the content, which is the same on every node. */
    default String id() {
        return DigestUtils.sha256Hex(kind() + "\n" + content());
    }
}
