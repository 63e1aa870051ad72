package org.blindstrand.node.web;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/** Lists that are too long to hold, and so make each item when it is asked for. */
public final class Views {
    private Views() {}

    public static <T> List<T> of(int size, IntFunction<T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** It goes through the items again for one that it has passed, so read it in order and on one thread. */
    public static <T> List<T> ofIterable(int size, Iterable<T> items) {
        return of(size, new IntFunction<>() {
            private Iterator<T> rest = items.iterator();
            private int next;

            @Override
            public T apply(int index) {
                if (index < next) {
                    rest = items.iterator();
                    next = 0;
                }
                for (; next < index; next++) {
                    rest.next();
                }
                next++;
                return rest.next();
            }
        });
    }

    /** It holds the page that was read last, so read it in order and on one thread. All pages but the last are full. */
    public static <T> List<T> ofPages(int size, int pageSize, IntFunction<List<T>> page) {
        Map<Integer, List<T>> last = new HashMap<>();
        return of(size, index -> {
            if (!last.containsKey(index / pageSize)) {
                last.clear();
            }
            return last.computeIfAbsent(index / pageSize, page::apply).get(index % pageSize);
        });
    }
}
