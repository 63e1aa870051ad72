package org.blindstrand.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.blindstrand.bench.PartyCommand.Job;
import org.blindstrand.bench.PartyCommand.Report;
import org.blindstrand.cli.ChildJvm;
import org.blindstrand.engine.Sequence;

/** The engine alone, as emp-toolkit is measured: two processes and an unencrypted loopback socket. */
record SocketRig(int heapMegabytes, Runs runs) implements Rig {
    @Override
    public List<Sample> measure(Workload workload) throws IOException {
        Workload.Inputs inputs = workload.generate();
        Encoded records = Encoded.of(inputs);
        try (ChildJvm proposer = BenchCommand.startChild(PartyCommand.NAME, heapMegabytes);
                ChildJvm responder = BenchCommand.startChild(PartyCommand.NAME, heapMegabytes)) {
            proposer.send(new Job(inputs.terms(), inputs.proposer(), lengths(records.responder()), runs.total(), null));
            PartySocket.Listening listening = proposer.receive(PartySocket.Listening.class);
            responder.send(
                    new Job(inputs.terms(), inputs.responder(), lengths(records.proposer()), runs.total(), listening));

            List<Sample> samples = new ArrayList<>();
            while (samples.size() < runs.total()) {
                Report evaluated = responder.receive(Report.class);
                Report garbled = proposer.receive(Report.class);
                inputs.check(evaluated.result());
                inputs.check(garbled.result());
                samples.add(new Sample(
                        Math.max(garbled.seconds(), evaluated.seconds()),
                        garbled.bytes(),
                        Math.max(garbled.peakHeapBytes(), evaluated.peakHeapBytes())));
            }
            return runs.timedOf(samples);
        }
    }

    private static List<Integer> lengths(List<Sequence> records) {
        return records.stream().map(Sequence::length).toList();
    }
}
