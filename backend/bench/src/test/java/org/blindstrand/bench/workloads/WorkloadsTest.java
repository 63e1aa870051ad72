package org.blindstrand.bench.workloads;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Computation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkloadsTest {
    private final Random random = new Random(9);

    @Test
    void eachTakesNoMoreAndsThanThePapersBest() {
        assertThat(rightOnInstances(Pairwise.hamming(900)).ands()).isEqualTo(896);
        assertThat(rightOnInstances(new Aes()).ands()).isEqualTo(5120);
        assertThat(rightOnInstances(new Present()).ands()).isEqualTo(1984);
        assertThat(rightOnInstances(Pairwise.product(128)).ands()).isLessThan(17_973);
        assertThat(rightOnInstances(Pairwise.millionaires(8192)).ands()).isEqualTo(8192);
        assertThat(new Minimum(2000).computation().ands()).isEqualTo(2 * 20 * (1_000_000 - 1));
    }

    @Test
    void theLoopsAgreeWithTheirOraclesAtSmallSizes() {
        Stream.of(
                        new Minimum(3),
                        new ModularPower(7),
                        new ModularPower(24),
                        new ShortestPath(2),
                        new ShortestPath(8),
                        new ShortestPath(11))
                .forEach(this::rightOnInstances);
    }

    @Test
    void theSboxIsRightForEveryByte() {
        Computation sbox =
                Computation.of(circuit -> circuit.output(AesSbox.of(circuit, circuit.input(Role.PROPOSER, 8))));

        assertThat(sbox.ands()).isEqualTo(32);
        assertThat(AesField.substitute(0x53)).as("the example in FIPS 197").isEqualTo(0xED);
        for (int value = 0; value < 256; value++) {
            assertThat(sbox.inTheClear(List.of(BigInteger.valueOf(value)), List.of()))
                    .containsExactly(BigInteger.valueOf(AesField.substitute(value)));
        }
    }

    /** From the appendix of its paper. */
    @ParameterizedTest
    @CsvSource({
        "0,0,5579C1387B228445",
        "FFFFFFFFFFFFFFFFFFFF,0,E72C46C0F5945049",
        "0,FFFFFFFFFFFFFFFF,A112FFC72F68417B",
        "FFFFFFFFFFFFFFFFFFFF,FFFFFFFFFFFFFFFF,3333DCD3213210D2"
    })
    void presentMatchesItsTestVectors(String key, String block, String ciphertext) {
        Task.Instance instance = Present.instance(new BigInteger(key, 16), new BigInteger(block, 16));
        List<BigInteger> published = List.of(new BigInteger(ciphertext, 16));

        assertThat(instance.isRight()).accepts(published);
        assertThat(new Present().computation().inTheClear(instance.proposer(), instance.responder()))
                .isEqualTo(published);
    }

    private Computation rightOnInstances(Task task) {
        Computation computation = task.computation();
        for (int trial = 0; trial < 8; trial++) {
            Task.Instance instance = task.instance(random);
            List<BigInteger> outputs =
                    new ArrayList<>(computation.inTheClear(instance.proposer(), instance.responder()));
            assertThat(instance.isRight()).as("%s", task).accepts(outputs);
            outputs.set(0, outputs.getFirst().flipBit(0));
            assertThat(instance.isRight()).rejects(outputs);
        }
        return computation;
    }
}
