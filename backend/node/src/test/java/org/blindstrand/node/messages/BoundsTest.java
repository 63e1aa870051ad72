package org.blindstrand.node.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.blindstrand.formats.panels.Panel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A partner's number that no honest node would send cannot become a message. */
@Tag("security")
class BoundsTest {
    private static final UUID ID = new UUID(0, 1);

    @Test
    void anAgreementHasNoNegativeLimitAndAnOfferThatFitsItsPlaces() {
        assertThat(status(2, 1, 0, 0, 0).places()).isEqualTo(2);
        assertRefused(
                () -> status(2, 1, -1, 0, 0),
                () -> status(2, 1, 0, -1, 0),
                () -> status(2, 1, 0, 0, -1),
                () -> status(2, 2, 0, 0, 0),
                () -> status(3, 1, 0, 0, 0));
    }

    @Test
    void aQueryHasSomePlacesFromZeroOn() {
        assertThat(query(0, 1).to()).isOne();
        assertRefused(() -> query(-1, 1), () -> query(1, 1));
    }

    @Test
    void countsSizesAndTimesStayInRange() {
        assertRefused(
                () -> new Reply.AtMost(-1),
                () -> new Reply.PanelFollows(-1),
                () -> new Reply.PanelFollows(Panel.MAX_BYTES + 1),
                () -> new Reply.Reconciling(true, false, -1),
                () -> new Reply.Reconciling(true, false, Long.MAX_VALUE),
                () -> new Request.Meet(ID, -1),
                () -> new Request.RecordsWaiting(-1, 0, 0),
                () -> new Request.RecordsWaiting(0, -1, 0),
                () -> new Request.RecordsWaiting(0, 0, -1),
                () -> new Request.RecordsWaiting(0, 0, Long.MAX_VALUE));
    }

    /** It offers one record, and has withdrawn the one in that place. */
    private static Reply.AgreementStatus status(int places, int withdrawn, long limit, long spent, int perWeek) {
        var gone = new BitSet();
        gone.set(withdrawn);
        return new Reply.AgreementStatus(
                new Offer("A lab", "{}", List.of(4)),
                places,
                Bitmap.of(gone),
                limit,
                spent,
                perWeek,
                0,
                false,
                new Capabilities(List.of(), List.of(), 1, 1));
    }

    private static Request.Query query(int from, int to) {
        return new Request.Query(ID, from, to, Bitmap.of(new BitSet()), new Request.Accept("A lab", List.of(4), null));
    }

    private static void assertRefused(ThrowingCallable... makers) {
        assertThat(makers).allSatisfy(maker -> assertThatThrownBy(maker).isInstanceOf(IllegalArgumentException.class));
    }
}
