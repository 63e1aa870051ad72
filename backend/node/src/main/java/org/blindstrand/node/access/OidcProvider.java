package org.blindstrand.node.access;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.blindstrand.node.lab.ThisLab;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.http.converter.FormHttpMessageConverter;
import org.springframework.security.oauth2.client.endpoint.RestClientAuthorizationCodeTokenResponseClient;
import org.springframework.security.oauth2.client.oidc.authentication.OidcIdTokenDecoderFactory;
import org.springframework.security.oauth2.client.oidc.authentication.OidcIdTokenValidator;
import org.springframework.security.oauth2.client.oidc.userinfo.OidcUserRequest;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrationRepository;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.core.ClientAuthenticationMethod;
import org.springframework.security.oauth2.core.http.converter.OAuth2AccessTokenResponseHttpMessageConverter;
import org.springframework.security.oauth2.core.oidc.OidcUserInfo;
import org.springframework.security.oauth2.jose.jws.SignatureAlgorithm;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtValidators;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import org.springframework.web.client.RestTemplate;

/** The provider's endpoints (OpenID Connect Discovery 1.0). They are sought on first use, so a node starts without it. */
final class OidcProvider implements ClientRegistrationRepository {
    static final String CALLBACK = "/oidc/callback";

    private static final Logger log = LoggerFactory.getLogger(OidcProvider.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final OidcSettings settings;
    private final ThisLab lab;
    private final SimpleClientHttpRequestFactory requests = new SimpleClientHttpRequestFactory();
    private volatile @Nullable ClientRegistration discovered;
    private volatile @Nullable JwtDecoder decoder;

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

    /** Takes any signature by one of the provider's published RSA or EC keys. Spring's own decoder takes only RS256. */
    @SuppressWarnings("removal") // The decoder takes no other client, and its own would ignore our time-outs and proxy.
    JwtDecoder idTokenDecoder(ClientRegistration client) {
        JwtDecoder known = decoder;
        if (known != null) {
            return known;
        }
        NimbusJwtDecoder made = NimbusJwtDecoder.withJwkSetUri(
                        Objects.requireNonNull(client.getProviderDetails().getJwkSetUri()))
                .jwsAlgorithms(algorithms -> algorithms.addAll(List.of(SignatureAlgorithm.values())))
                .restOperations(new RestTemplate(requests))
                .build();
        made.setJwtValidator(JwtValidators.createDefaultWithValidators(new OidcIdTokenValidator(client)));
        made.setClaimSetConverter(OidcIdTokenDecoderFactory.createDefaultClaimTypeConverter());
        decoder = made;
        return made;
    }

    /**
     * Some providers put groups and names only here. If it fails, the ID token alone decides, which can only admit fewer
     * people.
     */
    @Nullable
    OidcUserInfo userInfo(OidcUserRequest answer) {
        String address = answer.getClientRegistration()
                .getProviderDetails()
                .getUserInfoEndpoint()
                .getUri();
        if (address == null || address.isEmpty()) {
            return null;
        }
        try {
            Map<String, Object> claims = get(address, headers -> {
                headers.setAccept(List.of(MediaType.APPLICATION_JSON));
                headers.setBearerAuth(answer.getAccessToken().getTokenValue());
            });
            // OpenID Connect Core 1.0, section 5.3.2.
            if (claims != null
                    && Objects.equals(claims.get("sub"), answer.getIdToken().getSubject())) {
                return new OidcUserInfo(claims);
            }
            log.warn("The provider's UserInfo is about someone else than its ID token, and is ignored.");
        } catch (RestClientException e) {
            log.warn("The provider's UserInfo could not be read, so only the ID token counts: {}", e.getMessage());
        }
        return null;
    }

    private @Nullable Map<String, Object> get(String address, Consumer<HttpHeaders> headers) {
        return RestClient.builder()
                .requestFactory(requests)
                .build()
                .get()
                .uri(URI.create(address))
                .headers(headers)
                .retrieve()
                .body(new ParameterizedTypeReference<Map<String, Object>>() {});
    }

    private ClientRegistration discover(String id) {
        Map<String, Object> metadata =
                get(settings.issuer().replaceFirst("/$", "") + "/.well-known/openid-configuration", _ -> {});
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
