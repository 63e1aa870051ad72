package org.blindstrand.node.clusters;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.node.clusters.ClusterEvent.Kind;

/**
 * Carries names from the stored clusters over to today's groups. Each stored cluster has one heir among the groups that hold its members.
 * A group that is heir to several is a merge, and one that is heir to none is new or has split off. Doing it twice changes nothing.
 */
final class Naming {
    /** Draws a name for a cluster that begins with this member. Each attempt gives another. */
    interface Draw {
        String name(ClusterMember first, int attempt);
    }

    /** One of today's groups, with what it has of the stored clusters. */
    private static final class Heir {
        final LinkedGroup group;
        final List<NamedCluster> inherited = new ArrayList<>();

        /** Those that it has members of, and that have another heir. */
        final List<NamedCluster> partedFrom = new ArrayList<>();

        String name = "";

        Heir(LinkedGroup group) {
            this.group = group;
        }

        /** The oldest, but a dissolved cluster never renames one that people are using. */
        Optional<NamedCluster> elder() {
            return inherited.stream().min(Comparator.comparing(NamedCluster::isDissolved));
        }

        Optional<String> oldestSharedName() {
            return group.sharedNames().stream().findFirst().map(SharedName::name);
        }
    }

    private final List<NamedCluster> before;
    private final List<Heir> heirs;
    private final Map<String, Heir> byMember = new HashMap<>();
    private final Map<String, NamedCluster> wasIn = new HashMap<>();
    private final Instant now;

    /**
     * @param before the oldest first
     * @param groups new ones count as founded in this order
     */
    Naming(List<NamedCluster> before, List<LinkedGroup> groups, Instant now) {
        this.before = before;
        this.heirs = groups.stream().map(Heir::new).toList();
        this.now = now;
        heirs.forEach(heir -> heir.group.members().forEach(member -> byMember.put(member.id(), heir)));
        before.forEach(old -> old.members().keySet().forEach(id -> wasIn.put(id, old)));
    }

    /**
     * The clusters as they now are, the oldest first. Call it once.
     *
     * @param exists whether the member with that id is still there, with or without a link
     */
    List<NamedCluster> follow(Predicate<String> exists, Draw draw) {
        before.forEach(this::bequeath);
        heirs.forEach(heir -> heir.elder().ifPresent(elder -> heir.name = elder.name()));
        Set<String> founded = nameTheNew(draw);
        List<NamedCluster> after = new ArrayList<>();
        for (NamedCluster old : before) {
            Set<Heir> parts = parts(old).keySet();
            if (parts.isEmpty()) {
                dissolve(old, exists).ifPresent(after::add);
            }
            parts.stream()
                    .filter(heir -> heir.name.equals(old.name()))
                    .forEach(heir -> after.add(carryOn(old, heir, founded)));
        }
        heirs.stream().filter(heir -> heir.inherited.isEmpty()).forEach(heir -> after.add(found(heir)));
        return after;
    }

    /** The heir has the link that the cluster is named after, as it has on the partner's node. Otherwise it has most of the members. */
    private void bequeath(NamedCluster old) {
        Map<Heir, Integer> parts = parts(old);
        parts.keySet().stream()
                .max(Comparator.comparing((Heir part) -> part.group.isSharedAs(old.name()))
                        .thenComparing(part -> parts.getOrDefault(part, 0)))
                .ifPresent(heir -> {
                    heir.inherited.add(old);
                    if (!old.isDissolved()) {
                        parts.keySet().stream().filter(part -> part != heir).forEach(part -> part.partedFrom.add(old));
                    }
                });
    }

    /** How many of its members each group has, in the order of their earliest. */
    private Map<Heir, Integer> parts(NamedCluster old) {
        Map<Heir, Integer> parts = new LinkedHashMap<>();
        old.members().keySet().stream()
                .map(byMember::get)
                .filter(Objects::nonNull)
                .forEach(heir -> parts.merge(heir, 1, Integer::sum));
        return parts;
    }

    /** Returns their names. A part that splits off may take back the shared name that it had before a merge. */
    private Set<String> nameTheNew(Draw draw) {
        Set<String> taken = new HashSet<>();
        Set<String> aliases = new HashSet<>();
        for (NamedCluster old : before) {
            taken.add(old.name());
            aliases.addAll(old.aliases());
        }
        Set<String> founded = new HashSet<>();
        for (Heir heir : heirs) {
            if (heir.inherited.isEmpty()) {
                heir.name = heir.oldestSharedName()
                        .filter(name -> !taken.contains(name))
                        .filter(name -> !aliases.contains(name)
                                || heir.partedFrom.stream()
                                        .anyMatch(old -> old.aliases().contains(name)))
                        .orElseGet(() -> IntStream.iterate(0, attempt -> attempt + 1)
                                .mapToObj(attempt ->
                                        draw.name(heir.group.members().getFirst(), attempt))
                                .filter(name -> !taken.contains(name) && !aliases.contains(name))
                                .findFirst()
                                .orElseThrow());
                taken.add(heir.name);
                founded.add(heir.name);
            }
        }
        return founded;
    }

    private NamedCluster carryOn(NamedCluster old, Heir heir, Set<String> founded) {
        List<ClusterEvent> history = new ArrayList<>(old.history());
        Map<Heir, Integer> parts = parts(old);
        int kept = parts.getOrDefault(heir, 0);
        if (!old.isDissolved() && kept < old.members().size()) {
            List<String> others = parts.keySet().stream()
                    .filter(part -> part != heir)
                    .map(part -> part.name)
                    .toList();
            history.add(new ClusterEvent(now, others.isEmpty() ? Kind.SHRANK : Kind.SPLIT, kept, 0, others));
        }
        Set<String> aliases = new LinkedHashSet<>(old.aliases());
        Remarks remarks = old.remarks();
        List<NamedCluster> merged = new ArrayList<>();
        for (NamedCluster other : heir.inherited) {
            if (!other.name().equals(old.name())) {
                aliases.add(other.name());
                aliases.addAll(other.aliases());
                remarks = remarks.with(other.name(), other.remarks());
                if (!other.isDissolved()) {
                    merged.add(other);
                }
            }
        }
        aliases.removeIf(founded::contains);
        Map<String, Long> members = carried(
                heir,
                Stream.concat(Stream.of(old), merged.stream())
                        .map(NamedCluster::name)
                        .collect(Collectors.toSet()));
        int added = addTheRest(heir, members);
        if (!merged.isEmpty() || added > 0 || old.isDissolved()) {
            history.add(new ClusterEvent(
                    now, merged.isEmpty() ? Kind.GREW : Kind.MERGED, members.size(), added, names(merged)));
        }
        return new NamedCluster(
                old.name(), List.copyOf(aliases), sharedAliases(heir), remarks, false, members, history);
    }

    private NamedCluster found(Heir heir) {
        Map<String, Long> members = carried(heir, Set.copyOf(names(heir.partedFrom)));
        int added = addTheRest(heir, members);
        var first = new ClusterEvent(
                now, heir.partedFrom.isEmpty() ? Kind.NEW : Kind.SPLIT, members.size(), added, names(heir.partedFrom));
        return new NamedCluster(
                heir.name, List.of(), sharedAliases(heir), Remarks.NONE, false, members, List.of(first));
    }

    /** Nothing is left of it once its last member is gone. */
    private Optional<NamedCluster> dissolve(NamedCluster old, Predicate<String> exists) {
        Map<String, Long> left = new LinkedHashMap<>(old.members());
        left.keySet().removeIf(exists.negate());
        List<ClusterEvent> history = new ArrayList<>(old.history());
        if (!old.isDissolved()) {
            history.add(new ClusterEvent(now, Kind.SHRANK, 0, 0, List.of()));
        }
        return left.isEmpty()
                ? Optional.empty()
                : Optional.of(new NamedCluster(
                        old.name(), old.aliases(), old.sharedAliases(), old.remarks(), true, left, history));
    }

    /** The group's members that were in those clusters, which keep their times. */
    private Map<String, Long> carried(Heir heir, Set<String> from) {
        List<Map.Entry<String, Long>> known = new ArrayList<>();
        for (ClusterMember member : heir.group.members()) {
            NamedCluster old = wasIn.get(member.id());
            if (old != null && from.contains(old.name())) {
                known.add(Map.entry(member.id(), old.members().getOrDefault(member.id(), 0L)));
            }
        }
        known.sort(Map.Entry.comparingByValue());
        Map<String, Long> members = new LinkedHashMap<>();
        known.forEach(member -> members.put(member.getKey(), member.getValue()));
        return members;
    }

    /** Returns how many they are. */
    private int addTheRest(Heir heir, Map<String, Long> members) {
        int known = members.size();
        heir.group.members().forEach(member -> members.putIfAbsent(member.id(), now.toEpochMilli()));
        return members.size() - known;
    }

    private static List<String> sharedAliases(Heir heir) {
        return Stream.concat(
                        heir.inherited.stream().flatMap(old -> old.sharedAliases().stream()),
                        heir.group.sharedNames().stream().map(SharedName::name))
                .distinct()
                .sorted()
                .toList();
    }

    private static List<String> names(List<NamedCluster> clusters) {
        return clusters.stream().map(NamedCluster::name).toList();
    }
}
