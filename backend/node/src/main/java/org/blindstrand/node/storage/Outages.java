package org.blindstrand.node.storage;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.RecoverableDataAccessException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.util.backoff.FixedBackOff;

/** Tells a database that is away from one that refuses a statement. */
public final class Outages {
    private static final Duration PAUSE = Duration.ofMillis(500);

    private Outages() {}

    public static boolean isOutage(Throwable failure) {
        return ExceptionUtils.stream(failure)
                .anyMatch(cause -> cause instanceof DataAccessResourceFailureException
                        || cause instanceof TransientDataAccessException
                        || cause instanceof RecoverableDataAccessException
                        || cause instanceof CannotCreateTransactionException
                        || cause instanceof TransactionSystemException);
    }

    /** Repeats the work through an outage while it is still wanted. It may have taken effect before it failed. */
    public static <T> T retry(BooleanSupplier stillWanted, Supplier<T> work) {
        RetryPolicy policy = RetryPolicy.builder()
                .predicate(failure -> isOutage(failure) && stillWanted.getAsBoolean())
                .backOff(new FixedBackOff(PAUSE.toMillis()))
                .build();
        return new RetryTemplate(policy).invoke(work);
    }
}
