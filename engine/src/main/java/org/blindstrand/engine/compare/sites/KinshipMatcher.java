package org.blindstrand.engine.compare.sites;

import java.util.List;
import java.util.Optional;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.lattice.SparseRecord;

/** {@link Kinship} by counting bits, 64 sites at a time, as KING itself does. */
record KinshipMatcher(Symbols genotypes, Threshold threshold) implements Matcher<KinshipMatcher.Person> {
    /** A bit for each site says whether it has a call, at least one copy of the alternate allele, and two. */
    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    record Person(int length, long[] called, long[] hasOne, long[] hasTwo) {}

    @Override
    public Person prepare(byte[] codes, Optional<SparseRecord> genome, boolean isKept) {
        int words = Math.ceilDiv(codes.length, Long.SIZE);
        var person = new Person(codes.length, new long[words], new long[words], new long[words]);
        for (int site = 0; site < codes.length; site++) {
            int copies = genotypes.letter(codes[site]) - '0';
            person.called[site / Long.SIZE] |= (copies >= 0 ? 1L : 0) << site;
            person.hasOne[site / Long.SIZE] |= (copies >= 1 ? 1L : 0) << site;
            person.hasTwo[site / Long.SIZE] |= (copies >= 2 ? 1L : 0) << site;
        }
        return person;
    }

    @Override
    public long heap(Person person) {
        return 3L * Long.BYTES * person.called.length;
    }

    @Override
    public void compare(Person one, List<Person> others, Found found) {
        long least = threshold.threshold(one.length, one.length).orElseThrow();
        long heterozygous = heterozygous(one, one);
        for (int place = 0; place < others.size(); place++) {
            Person other = others.get(place);
            if (other.length != one.length || heterozygous == 0) {
                continue;
            }
            // Fewer heterozygous calls can only lower the score, so this rules strangers out.
            long squares = squares(one, other);
            if (score(squares, heterozygous) >= least) {
                long fewer = Math.min(heterozygous(one, other), heterozygous(other, one));
                int sites = calledInBoth(one, other);
                if (fewer > 0 && threshold.isLink(score(squares, fewer), sites, one.length)) {
                    found.link(place, score(squares, fewer), sites);
                }
            }
        }
    }

    /** It rounds as {@link KinshipFormula} says. */
    private static long score(long squares, long fewer) {
        return Kinship.HALF - (Kinship.HALF * squares / fewer + 1) / 2;
    }

    private static long squares(Person a, Person b) {
        int byOne = 0;
        int byTwo = 0;
        for (int word = 0; word < a.called.length; word++) {
            long both = a.called[word] & b.called[word];
            long first = (a.hasOne[word] ^ b.hasOne[word]) & both;
            long second = (a.hasTwo[word] ^ b.hasTwo[word]) & both;
            byOne += Long.bitCount(first ^ second);
            byTwo += Long.bitCount(first & second);
        }
        return byOne + 4L * byTwo;
    }

    /** The person's heterozygous calls, at the sites where the other has a call. */
    private static int heterozygous(Person person, Person other) {
        int count = 0;
        for (int word = 0; word < person.called.length; word++) {
            count += Long.bitCount(person.hasOne[word] & ~person.hasTwo[word] & other.called[word]);
        }
        return count;
    }

    private static int calledInBoth(Person a, Person b) {
        int count = 0;
        for (int word = 0; word < a.called.length; word++) {
            count += Long.bitCount(a.called[word] & b.called[word]);
        }
        return count;
    }
}
