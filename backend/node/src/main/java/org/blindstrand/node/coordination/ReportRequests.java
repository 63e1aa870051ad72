package org.blindstrand.node.coordination;

import java.io.IOException;
import java.util.UUID;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.LongMessage;
import org.blindstrand.node.messages.MemberReport;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** The coordinator's answer to a member's report. The report is stored as that of the key which TLS has proved, and of no other. */
@Component
public record ReportRequests(Partners partners, ReportIntake intake) {
    public void answer(UUID network, Request.Report request, PeerConnection connection) throws IOException {
        String caller = connection.peer().hex();
        try {
            partners.requireTrusted(caller);
        } catch (Problem problem) {
            throw Invitations.toPartner(problem);
        }
        byte[] names = LongMessage.of(intake.take(network, caller, request, () -> {
            Wire.write(connection, new Reply.Ok());
            return LongMessage.read(connection, request.bytes(), MemberReport.class);
        }));
        Wire.write(connection, new Reply.NamesFollow(names.length));
        Wire.writeBytes(connection, names);
    }
}
