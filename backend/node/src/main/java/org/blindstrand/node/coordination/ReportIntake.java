package org.blindstrand.node.coordination;

import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.IOSupplier;
import org.blindstrand.node.messages.LongMessage;
import org.blindstrand.node.messages.MemberReport;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.networks.ReportingNetwork;
import org.blindstrand.node.networks.ReportingNetworks;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes a member's report in. Its answer was stored beforehand, so the member can time no work on the other members' reports. */
@Component
class ReportIntake {
    /** All of a network's reports are in memory while they are joined, at several times their size. */
    private static final long ROOM_BYTES = Runtime.getRuntime().maxMemory() / 12;

    /** For the reports that are being read. */
    private final Semaphore freeBytes = new Semaphore(LongMessage.MOST_BYTES + (16 << 20));

    private final ReportingNetworks networks;
    private final StoredReports stored;
    private final LatestTasks tasks;
    private final TransactionTemplate transaction;

    ReportIntake(ReportingNetworks networks, StoredReports stored, LatestTasks tasks, TransactionTemplate transaction) {
        this.networks = networks;
        this.stored = stored;
        this.tasks = tasks;
        this.transaction = transaction;
    }

    /** @param report is asked for only if it differs from the stored one */
    MemberReport.Names take(UUID id, String member, Request.Report request, IOSupplier<MemberReport> report)
            throws IOException {
        if (networks.find(id).filter(network -> takesFrom(network, member)).isEmpty()) {
            throw new RefusedException(Refusal.NOT_ON_ROSTER);
        } else if (stored.holds(id, member, request)) {
            whileTaken(id, member, () -> networks.noteReported(id, member, true));
        } else if (request.bytes() > Math.min(LongMessage.MOST_BYTES, ROOM_BYTES - stored.bytesOfOthers(id, member))) {
            // The last report may hold a record that has been withdrawn since.
            whileTaken(id, member, () -> {
                stored.erase(id, member);
                networks.noteReported(id, member, false);
                tasks.add(NetworkNaming.TASK, id);
            });
            throw new RefusedException(Refusal.REPORT_TOO_LARGE);
        } else {
            replace(id, member, request, report);
        }
        return stored.namesFor(id, member);
    }

    private void replace(UUID id, String member, Request.Report request, IOSupplier<MemberReport> report)
            throws IOException {
        if (!freeBytes.tryAcquire(request.bytes())) {
            throw new RefusedException(Refusal.PARTNER_BUSY);
        }
        try {
            MemberReport read = report.get();
            whileTaken(id, member, () -> {
                stored.replace(id, member, request, read);
                networks.noteReported(id, member, true);
                tasks.add(NetworkNaming.TASK, id);
            });
        } finally {
            freeBytes.release(request.bytes());
        }
    }

    /** The lock keeps a report that is under way from outlasting the member's retraction or removal. */
    private void whileTaken(UUID id, String member, Runnable change) throws RefusedException {
        boolean isTaken = transaction.execute(_ -> {
            boolean takes = takesFrom(networks.lock(id), member);
            if (takes) {
                change.run();
            }
            return takes;
        });
        if (!isTaken) {
            throw new RefusedException(Refusal.NOT_ON_ROSTER);
        }
    }

    private static boolean takesFrom(ReportingNetwork network, String member) {
        return network.isCoordinator() && network.hasReporter(member);
    }
}
