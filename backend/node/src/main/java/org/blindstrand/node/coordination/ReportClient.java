package org.blindstrand.node.coordination;

import java.io.IOException;
import java.util.HexFormat;
import java.util.UUID;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.LongMessage;
import org.blindstrand.node.messages.MemberReport;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.runs.ProposerClient;
import org.springframework.stereotype.Component;

/** Hands a finished report to the coordinator, and returns its answer. */
@Component
record ReportClient(ThisLab lab, ProposerClient client, ReportIntake intake) {
    /** It is ready before the call, so the coordinator can time none of the work. */
    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    record Packed(Request.Report request, MemberReport report, byte[] bytes) {
        static Packed of(OwnReport own) {
            byte[] bytes = LongMessage.of(own.sent());
            String digest = HexFormat.of().formatHex(Hashes.sha256().digest(bytes));
            return new Packed(new Request.Report(digest, bytes.length, own.lacksOwnLinks()), own.sent(), bytes);
        }
    }

    MemberReport.Names send(Invitation coordinator, Packed packed) throws IOException {
        return client.talk(coordinator, connection -> {
            Reply reply = Wire.ask(connection, Request.of(coordinator, packed.request()), Reply.class);
            if (reply instanceof Reply.Ok) {
                Wire.writeBytes(connection, packed.bytes());
                reply = Wire.expect(connection, Reply.class);
            }
            return LongMessage.read(
                    connection, Wire.as(Reply.NamesFollow.class, reply).bytes(), MemberReport.Names.class);
        });
    }

    /** For a coordinator that is a member too. */
    MemberReport.Names keep(UUID network, Packed packed) {
        try {
            return intake.take(network, lab.fingerprint().hex(), packed.request(), packed::report);
        } catch (RefusedException e) {
            throw e.problem();
        } catch (IOException e) {
            throw new IllegalStateException("Nothing was read", e);
        }
    }
}
