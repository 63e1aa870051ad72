/**
 * The connection between two nodes: mutual TLS 1.3 (RFC 8446) with pinned keys, carried inside a WebSocket (RFC 6455), so
 * that an ingress on the way sees ciphertext only. The TLS half knows its carrier only as a {@link
 * org.blindstrand.node.link.Carrier}.
 */
package org.blindstrand.node.link;
