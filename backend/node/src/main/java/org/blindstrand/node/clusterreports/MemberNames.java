package org.blindstrand.node.clusterreports;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.node.clusters.ClusterMember;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Tsv;

/** What reports and tables call a member. */
final class MemberNames {
    private MemberNames() {}

    /** Its name, or else what stands for it. */
    static String of(ClusterMember member) {
        return requireNonNullElse(member.name(), requireNonNullElse(member.pseudonym(), member.id()));
    }

    /**
     * By the member's id, a text that no other of them has. This lab's records keep their bare names, so that the tables join the
     * lab's own. Another lab's begin with that lab's name.
     */
    static Map<String, String> unique(List<ClusterMember> members) {
        // Names are compared as they are written, and MicrobeTrace trims them.
        Map<String, Integer> uses = new HashMap<>();
        members.forEach(member -> uses.merge(Tsv.text(withLab(member)), 1, Integer::sum));
        Map<String, String> ids = new HashMap<>();
        for (ClusterMember member : members) {
            String name = withLab(member);
            ids.put(member.id(), uses.getOrDefault(Tsv.text(name), 0) == 1 ? name : name + "~" + member.id());
        }
        return ids;
    }

    private static String withLab(ClusterMember member) {
        return PlainText.printable((member.own() == null ? member.lab().name() + ":" : "") + of(member))
                .strip();
    }
}
