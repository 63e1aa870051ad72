package org.blindstrand.formats.panels;

/**
 * One record on a panel. All of it is private.
 *
 * @param symbols as the engine takes them
 * @param called at how many of the panel's places the record has a call
 * @param differences from the reference; or, of genotypes, how many are heterozygous
 * @param lacking how many of the panel's loci or sites its file says nothing about
 */
@SuppressWarnings("ArrayRecordComponent") // Records are never compared.
public record Laid(byte[] symbols, int called, int differences, int lacking) {
    @Override
    public String toString() {
        return "Laid";
    }
}
