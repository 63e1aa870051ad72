package org.blindstrand.engine.mpc.circuit;

/**
 * What a back end lets a circuit use, beside XOR and AND. A metric asks this, and never which back end it runs on.
 *
 * @param trustsInputs whether a party is trusted to prepare its input. If not, symbols enter as codes, and the circuit checks them.
 * @param knownGates whether there are cheaper gates on what the garbler knows
 * @param arithmetic whether numbers are carried by arithmetic labels
 * @param lookups whether a table of two symbols is looked up by transfers, ahead of the gates that use its entries
 * @param layered whether inputs are free, and the ANDs of one depth wait for the other party together
 */
public record Abilities(
        boolean trustsInputs, boolean knownGates, boolean arithmetic, boolean lookups, boolean layered) {
    public static final Abilities GUARDED = new Abilities(false, false, false, false, false);
    public static final Abilities BINARY = new Abilities(true, true, false, false, false);
    public static final Abilities ARITHMETIC = new Abilities(true, true, true, false, false);
    public static final Abilities LOOKED_UP = new Abilities(true, true, false, true, false);
    public static final Abilities SHARED = new Abilities(true, false, false, false, true);

    public Numbers<?> numbers(KernelBuilder kernel) {
        return arithmetic ? new Residues(kernel) : new Words(kernel);
    }
}
