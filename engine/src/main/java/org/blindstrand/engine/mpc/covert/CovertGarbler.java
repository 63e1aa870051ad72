package org.blindstrand.engine.mpc.covert;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.covert.Transcript.Part;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.blindstrand.engine.mpc.ot.CheckedOt;
import org.blindstrand.engine.mpc.run.Run;

/** The garbler's run of {@link Covert}. */
final class CovertGarbler {
    private final Run run;
    private final int circuits;
    private final Circuit circuit;
    private final Link link;

    private final List<byte[]> seeds = new ArrayList<>();
    private final List<byte[]> witnesses = new ArrayList<>();
    private final List<Instance> instances = new ArrayList<>();
    private final List<Transcript> transcripts = new ArrayList<>();

    CovertGarbler(Circuit circuit, int circuits, Run run) {
        this.circuit = circuit;
        this.circuits = circuits;
        this.run = run;
        link = run.link();
    }

    byte[] run(byte[] input) throws CheatingException {
        while (instances.size() < circuits) {
            transcripts.add(new Transcript());
            offerSeed(transcripts.getLast());
            instances.add(transferLabels(transcripts.getLast(), seeds.getLast()));
        }
        commitAndSign();
        Instance chosen = instances.get(hearChoice());
        instances.clear();
        link.sendWords(chosen.labelsFor(input), 0, 2 * input.length);
        Wires zeros = chosen.garble(link);
        if (!circuit.isDue(GARBLER)) {
            return new byte[0];
        }
        long[] labels = new long[2 * circuit.outputs()];
        link.receiveWords(labels, 0, labels.length);
        return chosen.decode(zeros, labels);
    }

    private void offerSeed(Transcript transcript) {
        Prg secrets = Prg.seededBy(run.random());
        seeds.add(secrets.next(Prg.SEED_BYTES));
        witnesses.add(secrets.next(Prg.SEED_BYTES));
        transcript.put(Part.SEED_COMMITMENT, link.receive(Sha256.BYTES));
        var sender = new BaseOt.Sender(run.random());
        link.send(transcript.put(Part.SEED_OFFER, sender.offer()));
        byte[][][] keys = sender.keys(transcript.put(Part.SEED_REPLY, link.receive(BaseOt.POINT_BYTES)));
        byte[] sealed = ByteBuffer.allocate(2 * Prg.SEED_BYTES)
                .put(Transcript.pad(seeds.getLast(), keys[0][0]))
                .put(Transcript.pad(witnesses.getLast(), keys[1][0]))
                .array();
        link.send(transcript.put(Part.SEED_AND_WITNESS, sealed));
    }

    private Instance transferLabels(Transcript transcript, byte[] seed) throws CheatingException {
        var instance =
                new Instance(seed, circuit, transcript.putHashOf(Part.OFFER, link.receive(CheckedOt.OFFER_BYTES)));
        link.send(transcript.putHashOf(Part.REPLIES, instance.replies()));
        byte[] corrections = link.receive(CheckedOt.correctionBytes(circuit.inputs(EVALUATOR)));
        link.send(transcript.putHashOf(Part.CHALLENGE, instance.challenge()));
        Predicate<byte[]> holds = instance.transfer(transcript.putHashOf(Part.CORRECTIONS, corrections));
        if (!holds.test(transcript.putHashOf(Part.PROOF, link.receive(CheckedOt.PROOF_BYTES)))) {
            throw new CheatingException("the other side's choices in the oblivious transfers are inconsistent");
        }
        return instance;
    }

    private void commitAndSign() {
        var ticks = new Ticks(link, circuit, circuits - 1, run.onWork());
        for (int i = 0; i < circuits; i++) {
            transcripts.get(i).put(Part.STREAM, Covert.rehearse(instances.get(i), ticks.forNextCircuit()));
        }
        transcripts.forEach(transcript -> link.send(transcript.get(Part.STREAM)));
        link.send(Covert.sign(run.signatures(), Transcript.digest(run.digest(), transcripts)));
        ticks.hearTheRest();
    }

    /** The witness shows that the evaluator lacks that circuit's seed, with which it could read this side's input. */
    private int hearChoice() throws CheatingException {
        int chosen = link.receive(1)[0];
        boolean holds = chosen >= 0 && chosen < circuits;
        for (int i = 0; i < circuits; i++) {
            holds &= MessageDigest.isEqual((i == chosen ? witnesses : seeds).get(i), link.receive(Prg.SEED_BYTES));
        }
        if (!holds) {
            throw new CheatingException("the other side cannot show that it chose the circuit which it names");
        }
        return chosen;
    }
}
