package org.blindstrand.engine.mpc.run;

import java.security.SecureRandom;
import java.util.function.LongConsumer;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.mpc.channel.Link;

/**
 * One party's end of one run.
 *
 * @param random the source of all its secrets
 * @param digest a hash of all that the run follows from, for a back end that signs the run
 * @param onWork is told of work that moves few bytes, as the bytes that it is worth
 */
@SuppressWarnings("ArrayRecordComponent") // Runs are never compared.
public record Run(
        Role role, Link link, SecureRandom random, Signatures signatures, byte[] digest, LongConsumer onWork) {}
