package org.blindstrand.node.web;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Shows each piece of a request's body to an observer as the route reads it. Closing it leaves the source open. */
public final class ObservedBody extends ServletInputStream {
    private final ServletInputStream source;
    private final Consumer<ByteBuffer> observer;

    public ObservedBody(ServletInputStream source, Consumer<ByteBuffer> observer) {
        this.source = source;
        this.observer = observer;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = source.read(into, offset, length);
        observer.accept(ByteBuffer.wrap(into, offset, Math.max(read, 0)));
        return read;
    }

    @Override
    public boolean isFinished() {
        return source.isFinished();
    }

    @Override
    public boolean isReady() {
        return source.isReady();
    }

    @Override
    public void setReadListener(ReadListener listener) {
        source.setReadListener(listener);
    }
}
