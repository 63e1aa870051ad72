package org.blindstrand.node.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.interfaces.ECPrivateKey;
import java.time.Instant;
import java.util.Date;
import java.util.HexFormat;
import javax.crypto.KDF;
import javax.crypto.spec.HKDFParameterSpec;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** A node's signing key. Other labs know the node by the key's {@link Fingerprint}. */
public final class Identity {
    /** RFC 5280's date for "no expiry". Trust rests on the pinned key, never on the certificate's fields. */
    private static final Instant NEVER = Instant.parse("9999-12-31T23:59:59Z");

    private static final int SECRET_BYTES = 32;

    private final KeyStore.PrivateKeyEntry entry;
    private final Fingerprint fingerprint;
    private final KeyManager[] keyManagers;

    private Identity(KeyPair pair) throws GeneralSecurityException, IOException {
        entry = new KeyStore.PrivateKeyEntry(pair.getPrivate(), new Certificate[] {selfSign(pair)});
        char[] noPassword = {};
        KeyStore inMemory = KeyStore.getInstance("PKCS12");
        inMemory.load(null, null);
        inMemory.setEntry("node", entry, new KeyStore.PasswordProtection(noPassword));
        KeyManagerFactory factory = KeyManagerFactory.getInstance("SunX509");
        factory.init(inMemory, noPassword);
        keyManagers = factory.getKeyManagers();
        fingerprint = Fingerprint.ofKey(pair.getPublic());
    }

    /** Makes the file first if there is none. A damaged file is refused, never replaced. */
    public static Identity loadOrCreate(Path file) throws IOException {
        try {
            if (Files.notExists(file)) {
                IdentityFile.create(file);
            }
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has P-256", e);
        }
        return load(file);
    }

    public static Identity load(Path file) throws IOException {
        try {
            return new Identity(IdentityFile.read(file));
        } catch (GeneralSecurityException e) {
            throw new IOException(file + " holds no usable P-256 private key. Restore it from a backup.");
        }
    }

    public Fingerprint fingerprint() {
        return fingerprint;
    }

    /** A compact JWS of the text, which {@link Signed#verify} opens. */
    public String sign(String type, String text) {
        return Signed.sign(entry, type, text);
    }

    String secretFor(String purpose) {
        return HexFormat.of().formatHex(secretFor(purpose, SECRET_BYTES));
    }

    /** A secret that every holder of this key derives alike (HKDF, RFC 5869). It tells nothing of the key. */
    byte[] secretFor(String purpose, int bytes) {
        try {
            byte[] scalar = ((ECPrivateKey) entry.getPrivateKey()).getS().toByteArray();
            return KDF.getInstance("HKDF-SHA256")
                    .deriveData(
                            HKDFParameterSpec.ofExtract().addIKM(scalar).thenExpand(purpose.getBytes(UTF_8), bytes));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("The JDK has HKDF", e);
        }
    }

    KeyManager[] keyManagers() {
        return keyManagers.clone();
    }

    private static Certificate selfSign(KeyPair pair) throws GeneralSecurityException {
        X500Name name = new X500Name("CN=Blindstrand node");
        try {
            return new JcaX509CertificateConverter()
                    .getCertificate(new JcaX509v3CertificateBuilder(
                                    name,
                                    BigInteger.ONE,
                                    Date.from(Instant.EPOCH),
                                    Date.from(NEVER),
                                    name,
                                    pair.getPublic())
                            .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate())));
        } catch (OperatorCreationException e) {
            throw new GeneralSecurityException(e);
        }
    }
}
