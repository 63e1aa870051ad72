package org.blindstrand.node.link;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Objects;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.FixedPointCombMultiplier;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.util.encoders.DecoderException;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;

/** A P-256 private key in a PEM file (RFC 7468), as PKCS #8 or as OpenSSL's and Helm's SEC 1. */
final class IdentityFile {
    private static final X9ECParameters CURVE = CustomNamedCurves.getByName("secp256r1");

    private IdentityFile() {}

    static void create(Path file) throws IOException, GeneralSecurityException {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        Files.createDirectories(folder);
        Path draft = Files.createTempFile(folder, "identity", ".tmp"); // Temporary files have mode 600.
        try {
            Files.writeString(draft, generate(), US_ASCII, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, file);
        } catch (FileAlreadyExistsException _) {
            // Another process got there first, and its key stands.
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    static KeyPair read(Path file) throws IOException, GeneralSecurityException {
        KeyFactory keys = KeyFactory.getInstance("EC");
        PrivateKeyInfo stored = parse(new String(Files.readAllBytes(file), US_ASCII));
        var key = (ECPrivateKey) keys.generatePrivate(new PKCS8EncodedKeySpec(stored.getEncoded()));
        if (!key.getParams().getOrder().equals(CURVE.getN())) {
            throw new GeneralSecurityException("The key is not on the curve P-256");
        }
        var point = new FixedPointCombMultiplier()
                .multiply(CURVE.getG(), key.getS())
                .normalize();
        var coordinates = new ECPoint(
                point.getAffineXCoord().toBigInteger(), point.getAffineYCoord().toBigInteger());
        return new KeyPair(keys.generatePublic(new ECPublicKeySpec(coordinates, key.getParams())), key);
    }

    private static PrivateKeyInfo parse(String text) throws GeneralSecurityException {
        try (var pem = new PEMParser(new StringReader(text))) {
            for (Object block = pem.readObject(); block != null; block = pem.readObject()) {
                if (block instanceof PEMKeyPair pair) {
                    return pair.getPrivateKeyInfo();
                } else if (block instanceof PrivateKeyInfo key) {
                    return key;
                }
            }
        } catch (IOException | DecoderException e) {
            throw new GeneralSecurityException("The file is damaged", e);
        }
        throw new GeneralSecurityException("The file holds no unencrypted private key");
    }

    private static String generate() throws IOException, GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        StringWriter text = new StringWriter();
        try (PemWriter pem = new PemWriter(text)) {
            pem.writeObject(new PemObject(
                    "PRIVATE KEY", generator.generateKeyPair().getPrivate().getEncoded()));
        }
        return text.toString();
    }
}
