package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class LimitsTest {
    private final Visitor stranger = GuardedLab.newStranger();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void guessesAtAUsernameAreLimitedWhetherOrNotItExists(boolean exists) {
        String username = "guessed-" + exists;
        if (exists) {
            Visitor.invited(GuardedLab.NODE, username, "member").withPassword();
        }

        assertThat(IntStream.range(0, 14)
                        .parallel()
                        .mapToObj(i -> GuardedLab.newStranger().signIn(username, "guess " + i))
                        .map(answer -> answer.response().statusCode()))
                .containsOnly(401, 429)
                .filteredOn(status -> status == 401)
                .hasSize(10);

        expectWait(stranger.signIn(username.toUpperCase(Locale.ROOT), Visitor.PASSWORD), "too-many-sign-ins", 91);
        stranger.signIn("somebody-else", "guess").expectProblem(401, "invalid-credentials");
    }

    @Test
    void failuresFromOneAddressAreLimited() {
        Supplier<TestNode.Answer> guess = () -> stranger.call("POST", "/session", Map.of("code", "guess"));
        for (int i = 0; i < 50; i++) {
            guess.get().expectProblem(401, "invalid-sign-in-code");
        }

        expectWait(firstRefusal(guess), "too-many-sign-ins", 19);
        GuardedLab.newStranger().signIn("anybody", "guess").expectProblem(401, "invalid-credentials");
    }

    @Test
    void eachAccountHasARateOfItsOwn() {
        Visitor busy = Visitor.invited(GuardedLab.NODE, "busy", "member");

        expectWait(firstRefusal(() -> busy.get("/node")), "too-many-requests", 1);

        Visitor.operator(GuardedLab.NODE).get("/node").expect(200);
    }

    @Test
    void strangersAreLimitedByAddressAndHoldUpNobodyElse() {
        expectWait(firstRefusal(() -> stranger.get("/sign-in-options")), "too-many-requests", 1);

        assertThat(Stream.generate(() -> stranger.send("GET", "/actuator/health", "")
                                .response()
                                .statusCode())
                        .limit(5))
                .doesNotContain(401, 429);
        stranger.with("Authorization", "Bearer " + GuardedLab.NODE.token)
                .get("/node")
                .expect(200);
        GuardedLab.newStranger().get("/sign-in-options").expect(200);
    }

    private static TestNode.Answer firstRefusal(Supplier<TestNode.Answer> request) {
        return Stream.generate(request)
                .limit(10L * GuardedLab.REQUESTS_PER_MINUTE)
                .filter(answer -> answer.response().statusCode() == 429)
                .findFirst()
                .orElseThrow();
    }

    private static void expectWait(TestNode.Answer answer, String code, int mostSeconds) {
        answer.expectProblem(429, code);
        assertThat(Integer.parseInt(answer.header("Retry-After"))).isBetween(1, mostSeconds);
    }
}
