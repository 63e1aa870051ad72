package org.blindstrand.node.datasets;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntSupplier;
import org.springframework.stereotype.Component;

/** Shares the node's cores among layings, a short turn at a time, so that a large collection keeps nobody else waiting. */
@Component
public final class LayingTurns {
    /** Few layings run at once, since each may hold a draft and its index in memory. */
    private final Semaphore places = new Semaphore(2, true);

    private final LoadingCache<UUID, Lock> locks =
            Caffeine.newBuilder().weakValues().build(_ -> new ReentrantLock(true));

    /** Requests about one dataset take their turns one after another, so a repeated one lays nothing twice. */
    public int inTurn(UUID dataset, Runnable whileWaiting, IntSupplier work) throws InterruptedException {
        Lock lock = locks.get(dataset);
        while (!lock.tryLock(1, TimeUnit.SECONDS)) {
            whileWaiting.run();
        }
        try {
            places.acquire();
            try {
                return work.getAsInt();
            } finally {
                places.release();
            }
        } finally {
            lock.unlock();
        }
    }
}
