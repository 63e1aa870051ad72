package org.blindstrand.engine;

import java.util.Locale;
import java.util.Set;
import org.blindstrand.engine.compare.method.garbling.GarblingMethod;
import org.blindstrand.engine.compare.method.lattice.LatticeMethod;
import org.blindstrand.engine.compare.method.products.ProductsMethod;
import org.blindstrand.engine.compare.method.sharing.SharingMethod;
import org.blindstrand.engine.compare.plan.MethodDefinition;

/** How two labs compute. All methods give the same results. This is the one list of them, and later releases add to it. */
@SuppressWarnings("ImmutableEnumChecker") // A definition has no state.
public enum Method {
    /** Garbled circuits: many bytes and few round trips. Guests and the higher security levels always use it. */
    GARBLING(new GarblingMethod()),
    /** Sums over sites as products of oblivious transfers, with no gate for each site. */
    PRODUCTS(new ProductsMethod()),
    /** Secret sharing: few bytes and many round trips, which the pairs of a collection share. */
    SHARING(new SharingMethod()),
    /** Sums over sites or loci from one message for each record, with only a small circuit for each pair. */
    LATTICE(new LatticeMethod()),
    ;

    final MethodDefinition definition;

    Method(MethodDefinition definition) {
        this.definition = definition;
    }

    /** What people call it within a sentence. */
    public String title() {
        return definition.title();
    }

    /** What every plan of this method rests on. Some of its plans may rest on more. */
    public Set<Assumption> assumptions() {
        return definition.assumptions();
    }

    /** The name used in terms. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
