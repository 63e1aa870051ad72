package org.blindstrand.engine.mpc.channel;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.Pipe;
import java.util.List;

/** One end of a two-way channel within this process. */
public record PipeEnd(Pipe.SourceChannel source, Pipe.SinkChannel sink) implements ByteChannel {

    public static List<PipeEnd> pair() throws IOException {
        Pipe there = Pipe.open();
        Pipe back = Pipe.open();
        return List.of(new PipeEnd(back.source(), there.sink()), new PipeEnd(there.source(), back.sink()));
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        return source.read(target);
    }

    @Override
    public int write(ByteBuffer data) throws IOException {
        return sink.write(data);
    }

    @Override
    public boolean isOpen() {
        return sink.isOpen();
    }

    @Override
    public void close() throws IOException {
        try (source) {
            sink.close();
        }
    }
}
