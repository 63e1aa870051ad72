package org.blindstrand.cli.nodes;

/** How to reach a running node as its operator. These are the entries of {@code demo.json}. */
public record NodeAccess(String name, String url, String token, String signInUrl) {
    @Override
    public String toString() {
        return name + " at " + url;
    }
}
