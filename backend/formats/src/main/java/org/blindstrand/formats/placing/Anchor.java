package org.blindstrand.formats.placing;

/**
 * An exact match that begins and ends outside the reference's repeats.
 *
 * @param reversed whether the block is of the contig's reverse strand
 * @param weight the number of its sites that lie in no repeat
 */
record Anchor(UngappedBlock block, boolean reversed, int weight) {
    /** The position of its middle on the contig's forward strand. */
    int middle(Contig contig) {
        return contig.onForward(block.query() + block.length() / 2, reversed);
    }
}
