package org.blindstrand.node.access;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.blindstrand.node.lab.ThisLab;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.http.converter.FormHttpMessageConverter;
import org.springframework.security.oauth2.client.endpoint.RestClientAuthorizationCodeTokenResponseClient;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrationRepository;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.core.ClientAuthenticationMethod;
import org.springframework.security.oauth2.core.http.converter.OAuth2AccessTokenResponseHttpMessageConverter;
import org.springframework.web.client.RestClient;

/** The provider's endpoints (OpenID Connect Discovery 1.0). They are sought on first use, so a node starts without it. */
final class OidcProvider implements ClientRegistrationRepository {
    static final String CALLBACK = "/oidc/callback";

    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final OidcSettings settings;
    private final ThisLab lab;
    private final SimpleClientHttpRequestFactory requests = new SimpleClientHttpRequestFactory();
    private volatile @Nullable ClientRegistration discovered;

    OidcProvider(OidcSettings settings, ThisLab lab) {
        this.settings = settings;
        this.lab = lab;
        requests.setConnectTimeout(PATIENCE);
        requests.setReadTimeout(PATIENCE);
    }

    @Override
    public ClientRegistration findByRegistrationId(String id) {
        ClientRegistration registration = discovered;
        if (registration == null) {
            registration = discover(id);
            discovered = registration;
        }
        return registration;
    }

    /** Spring's client for the token endpoint, with a time limit. */
    RestClientAuthorizationCodeTokenResponseClient tokenClient() {
        var client = new RestClientAuthorizationCodeTokenResponseClient();
        client.setRestClient(RestClient.builder()
                .requestFactory(requests)
                .configureMessageConverters(converters -> converters
                        .addCustomConverter(new FormHttpMessageConverter())
                        .addCustomConverter(new OAuth2AccessTokenResponseHttpMessageConverter()))
                .build());
        return client;
    }

    private ClientRegistration discover(String id) {
        Map<String, Object> metadata = RestClient.builder()
                .requestFactory(requests)
                .build()
                .get()
                .uri(URI.create(settings.issuer().replaceFirst("/$", "") + "/.well-known/openid-configuration"))
                .retrieve()
                .body(new ParameterizedTypeReference<Map<String, Object>>() {});
        if (metadata == null || !settings.issuer().equals(metadata.get("issuer"))) {
            throw new IllegalStateException("The provider does not call itself " + settings.issuer());
        }
        ClientRegistration.Builder client = ClientRegistrations.fromOidcConfiguration(metadata)
                .registrationId(id)
                .clientId(settings.clientId())
                .clientSecret(settings.clientSecret())
                .scope(settings.scopes())
                .redirectUri(lab.url() + CALLBACK);
        if (settings.clientSecret().isEmpty()) {
            client.clientAuthenticationMethod(ClientAuthenticationMethod.NONE);
        }
        return client.build();
    }
}
