package org.blindstrand.node.clusters;

import java.util.List;

/** Spells a hash as a name such as amber-compass-4821. No word is a food, an animal or a place, so none suggests a source. */
final class NameWords {
    private static final List<String> FIRST = words("""
            able agile airy amber ample azure balanced basic beige blue bold brave breezy brief bright brisk broad bronze busy calm
            candid careful casual cheerful civil classic clear clever cobalt copper cosmic cosy crimson curious curved daring deft
            direct dotted eager early easy elegant emerald equal even exact fancy festive fluent formal friendly gentle gifted glad
            glossy golden graceful grand green handy happy helpful honest humble ideal indigo jade jolly keen kind level lively
            lofty loyal lucid lunar magenta mellow merry modern modest neat nimble noble novel open oval patient playful polite
            prompt proud purple quiet ready regal robust round royal ruby scarlet serene silent silver simple sincere sleek smooth
            snowy solar solid spiral square steady striped sturdy sunny swift tall tidy upbeat useful velvet vivid warm wide wise
            witty""");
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
