package org.blindstrand.node.events;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.Objects;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.access.SignInChecks;
import org.blindstrand.node.comparisons.ComparisonEvents;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;
import org.springframework.web.socket.server.HandshakeInterceptor;

/** The route for events. No other origin is allowed, so Spring refuses handshakes from other sites' pages. */
@Configuration(proxyBeanMethods = false)
@EnableWebSocket
class EventSocket extends TextWebSocketHandler implements WebSocketConfigurer, HandshakeInterceptor {
    private static final String FEED = "feed";

    private final ComparisonEvents events;
    private final SignInChecks signIns;

    EventSocket(ComparisonEvents events, SignInChecks signIns) {
        this.signIns = signIns;
        this.events = events;
    }

    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        registry.addHandler(this, "/api/v1/events").addInterceptors(this);
    }

    @Override
    public boolean beforeHandshake(
            ServerHttpRequest request,
            ServerHttpResponse response,
            WebSocketHandler handler,
            Map<String, Object> attributes) {
        HttpServletRequest handshake = ((ServletServerHttpRequest) request).getServletRequest();
        attributes.put(FEED, new EventFeed(Account.caller().id(), signIns.ofCaller(handshake)));
        return true;
    }

    @Override
    public void afterHandshake(
            ServerHttpRequest request,
            ServerHttpResponse response,
            WebSocketHandler handler,
            @Nullable Exception exception) {}

    @Override
    public void afterConnectionEstablished(WebSocketSession socket) {
        ((EventFeed) Objects.requireNonNull(socket.getAttributes().get(FEED))).start(events, socket);
    }
}
