package org.blindstrand.node.clusters;

import java.util.List;

/**
 * Spells a hash as a name such as amber-compass-4821. No word is a food, an animal or a place, which would suggest a source, and none
 * is a mood, since an outbreak may have deaths.
 */
final class NameWords {
    private static final List<String> FIRST = words("""
            adjacent airy amber ample angular annual aqua arched autumn azure balanced basic beige blue bold braided brass
            brief bright brisk broad bronze brown calm carved central checked chrome civic classic clear cobalt compact
            copper cosmic cotton crimson cubic curved dappled deep direct distant dotted double early emerald equal even
            exact flat folded formal glass glossy golden granite green hollow indigo inner iron ivory jade lateral level
            light lilac linear linen little lofty long lunar magenta maroon middle modern narrow navy near neat nickel oblong
            outer oval painted paper parallel pastel pearl pewter pink plain pointed polished purple quartz quiet round ruby
            sapphire sepia silk silver simple slate smooth solar solid spiral square steel stone striped tall teal tin triple
            twin upper velvet violet wide winter wooden woven""");
    private static final List<String> SECOND = words("""
            abacus album anchor anvil arch arrow atlas badge balloon banjo banner beacon bell bench bicycle blanket bolt book
            bracket bridge brush bugle button cabin cable camera candle canoe canvas carpet castle cello chair chalk chapter chime
            chisel circle clock cloud column comet compass crayon crown cube curtain cymbal desk dial dome domino drum easel echo
            engine envelope fable fiddle flag flute folder frame galaxy gate glider globe gong guitar hammer hammock harp helmet
            hinge jacket jigsaw journal kayak kite ladder lamp lantern lens letter lever magnet mallet marble medal meteor mirror
            mosaic motor notebook oboe orbit paddle parcel pebble pencil piano pillow planet pocket poem prism pulley puzzle radio
            rainbow ribbon rocket rudder saddle scarf sketch sledge sonnet stamp statue ticket tower trumpet tunnel violin wagon
            whistle window""");
    private static final int LEAST_NUMBER = 1000;
    private static final int NUMBERS = 9000;

    private NameWords() {}

    /** Both labs spell a shared cluster's name for themselves, so the lists must never change. */
    static String spell(long hash) {
        long rest = hash >>> 1;
        String first = FIRST.get((int) (rest % FIRST.size()));
        rest /= FIRST.size();
        String second = SECOND.get((int) (rest % SECOND.size()));
        rest /= SECOND.size();
        return first + "-" + second + "-" + (LEAST_NUMBER + rest % NUMBERS);
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+", -1));
    }
}
