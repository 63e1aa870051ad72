package org.blindstrand.engine.library;

import org.blindstrand.engine.mpc.program.Register;
import org.blindstrand.engine.mpc.program.Tracer;

/** An unsigned number of a fixed width that can change, also from one turn of {@link Circuit#repeat} to the next. */
public final class Variable {
    private final Tracer tracer;
    private final Register register;

    Variable(Tracer tracer, Register register) {
        this.tracer = tracer;
        this.register = register;
    }

    /** What was last set, in this turn or an earlier one. */
    public Word get() {
        return new Word(tracer, tracer.read(register));
    }

    /** Refuses a word that might not fit. To wrap around instead, set its {@link Word#bits low bits}. */
    public void set(Word word) {
        tracer.write(register, word.value);
    }
}
