package org.blindstrand.engine.mpc.covert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.mpc.crypto.DerivedRandom;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.ot.CheckedOt;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A cheat is caught, with evidence that holds against it and against nobody else. {@link ChoiceTest} shows how often. */
@Timeout(120)
@Tag("security")
@Tag("slow")
class DeterrenceTest {
    private static final int A = 0b1100_1010;
    private static final int B = 0b1010_0110;
    private static final byte[] PLAN = {1};

    /** Stands for a signature in this test, where nobody tries to forge one. */
    private static final Signatures KEY = new Signatures() {
        @Override
        public byte[] sign(byte[] digest) {
            return Sha256.of("the garbler", digest);
        }

        @Override
        public boolean isProposers(byte[] digest, byte[] signature) {
            return Arrays.equals(sign(digest), signature);
        }
    };

    private static Map<Role, Duel.End> honest;

    @BeforeAll
    static void runHonestly() throws Exception {
        honest = Duel.run(0, A, B, protocol(2, Duel.bitwiseAnd()), Duel.none());
        assertThat(honest.values()).extracting(Duel.End::output).containsOnly(A & B);
    }

    @Test
    void evidenceHoldsForItsOwnPlanAndOnlyUnchanged() throws Exception {
        byte[] proof = evidenceAgainstACheat();
        assertThat(convicts(2, proof)).isTrue();
        assertThat(Judge.convicts(Duel.bitwiseAnd(), 2, new byte[] {2}, proof, KEY))
                .isFalse();
        assertThat(convicts(2, Arrays.copyOf(proof, proof.length - 1))).isFalse();
        assertThat(convicts(2, Arrays.copyOf(proof, proof.length + 1))).isFalse();
        for (byte noCircuit : new byte[] {-1, 2}) {
            byte[] changed = proof.clone();
            changed[0] = noCircuit;
            assertThat(convicts(2, changed)).isFalse();
        }
        for (int place : new int[] {0, 1, Prg.SEED_BYTES + 4, proof.length - 1}) {
            byte[] changed = proof.clone();
            changed[place] ^= 1;
            assertThat(convicts(2, changed)).as("byte %d", place).isFalse();
        }
    }

    /** The evaluator brings the signed record of an honest garbler, with its own seeds, for either circuit. */
    @Test
    void anHonestGarblerCannotBeFramed() throws Exception {
        Circuit other = Duel.circuit(() -> true);
        Duel.Protocol framing =
                Duel.running(new Covert(2), role -> role == EVALUATOR ? other : Duel.bitwiseAnd(), PLAN, KEY);
        byte[] proof = ((CheatingException)
                        Duel.run(5, A, B, framing, Duel.none()).get(EVALUATOR).failure())
                .evidence()
                .orElseThrow();
        assertThat(convicts(2, proof)).isFalse();

        SecureRandom evaluators = new DerivedRandom(EVALUATOR + " 5", new byte[0]);
        int chosen = evaluators.nextInt(2);
        byte[] seeds = Prg.seededBy(evaluators).next(2 * Prg.SEED_BYTES);
        assertThat(Arrays.copyOfRange(seeds, (1 - chosen) * Prg.SEED_BYTES, (2 - chosen) * Prg.SEED_BYTES))
                .isEqualTo(Arrays.copyOfRange(proof, 1, 1 + Prg.SEED_BYTES));
        proof[0] = (byte) chosen;
        System.arraycopy(seeds, chosen * Prg.SEED_BYTES, proof, 1, Prg.SEED_BYTES);
        assertThat(convicts(2, proof)).isFalse();
    }

    /** The garbler runs its circuit once for each seed, and then once more to send it. */
    @Test
    void aCircuitOtherThanTheSignedOneIsAlwaysCaught() throws Exception {
        AtomicInteger calls = new AtomicInteger();
        Circuit wrongWhenSent = Duel.circuit(() -> calls.incrementAndGet() == 3);

        assertThat(Duel.run(6, A, B, protocol(2, wrongWhenSent), Duel.none())
                        .get(EVALUATOR)
                        .failure())
                .hasMessageContaining("had not committed to");
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void noChangeToAnyMessageGivesAWrongResultOrFalseEvidence(Role cheat) throws Exception {
        Random random = new Random(cheat.name().length());
        int failures = 0;
        for (int write = 0; write < writes(cheat); write++) {
            Map<Role, Duel.End> ends = Duel.run(
                    write,
                    A,
                    B,
                    protocol(2, Duel.bitwiseAnd()),
                    Duel.flip(cheat, write, random.nextInt(), 1 << random.nextInt(8)));
            assertThat(ends.get(cheat.other()).output()).as("write %d", write).isIn(null, A & B);
            failures += ends.get(cheat.other()).output() == null ? 1 : 0;
            if (cheat == EVALUATOR && ends.get(cheat).failure() instanceof CheatingException accusation) {
                assertThat(accusation.evidence().filter(proof -> convicts(2, proof)))
                        .isEmpty();
            }
        }
        assertThat(failures).isGreaterThan(writes(cheat) / 2);
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void aHangUpAtAnyStageLeavesNoResult(Role cheat) throws Exception {
        for (int write = 0; write < writes(cheat); write++) {
            assertThat(Duel.run(1, A, B, protocol(2, Duel.bitwiseAnd()), Duel.hangUp(cheat, write))
                            .get(cheat.other())
                            .output())
                    .as("write %d", write)
                    .isNull();
        }
    }

    @Test
    void choicesThatDifferBetweenColumnsAreCaught() throws Exception {
        Duel.Tampering halfOfTheColumns = (sender, _, bytes) -> {
            for (int column = 0;
                    sender == EVALUATOR && bytes.length == CheckedOt.correctionBytes(Duel.WIDTH) && column < 64;
                    column++) {
                bytes[column * Long.BYTES] ^= 1;
            }
        };
        assertThat(Duel.run(9, A, B, protocol(2, Duel.bitwiseAnd()), halfOfTheColumns)
                        .get(GARBLER)
                        .failure())
                .hasMessageContaining("inconsistent");
    }

    @Test
    void anEvaluatorCannotNameACircuitWhoseSeedItHasOrForgeAnOutput() throws Exception {
        int last = writes(EVALUATOR) - 1;
        Duel.Protocol protocol = protocol(2, Duel.bitwiseAnd());
        assertThat(Duel.run(7, A, B, protocol, Duel.flip(EVALUATOR, last - 1, 0, 1))
                        .get(GARBLER)
                        .failure())
                .hasMessageContaining("cannot show that it chose");
        assertThat(Duel.run(7, A, B, protocol, Duel.flip(EVALUATOR, last, 0, 1))
                        .get(GARBLER)
                        .failure())
                .hasMessageContaining("output label");
    }

    /** The garbler's last write begins with the labels of its inputs. */
    @Test
    void anInputLabelThatWasNotCommittedToIsCaught() throws Exception {
        Duel.Tampering otherLabel = Duel.flip(GARBLER, writes(GARBLER) - 1, Long.BYTES, 1);

        assertThat(Duel.run(6, A, B, protocol(2, Duel.bitwiseAnd()), otherLabel)
                        .get(EVALUATOR)
                        .failure())
                .isInstanceOf(CheatingException.class)
                .hasMessageContaining("had not committed to");
    }

    /** A garbler that could go on without signing would leave no evidence. The signature follows its length. */
    @ParameterizedTest
    @ValueSource(ints = {0, Short.BYTES})
    void aRunThatIsNotSignedIsRefused(int place) throws Exception {
        Duel.Tampering spoilt = Duel.flip(GARBLER, writes(GARBLER) - 2, place - Covert.SIGNATURE_BYTES, 0x80);

        assertThat(Duel.run(6, A, B, protocol(2, Duel.bitwiseAnd()), spoilt)
                        .get(EVALUATOR)
                        .failure())
                .isInstanceOf(CheatingException.class)
                .hasMessageContaining("did not sign");
    }

    private static byte[] evidenceAgainstACheat() throws Exception {
        Duel.End victim = Duel.run(8, A, B, protocol(2, Duel.circuit(() -> true)), Duel.none())
                .get(EVALUATOR);
        return ((CheatingException) victim.failure()).evidence().orElseThrow();
    }

    private static Duel.Protocol protocol(int circuits, Circuit garblers) {
        return Duel.running(new Covert(circuits), role -> role == GARBLER ? garblers : Duel.bitwiseAnd(), PLAN, KEY);
    }

    private static boolean convicts(int circuits, byte[] proof) {
        return Judge.convicts(Duel.bitwiseAnd(), circuits, PLAN, proof, KEY);
    }

    private static int writes(Role role) {
        return honest.get(role).writes().size();
    }
}
