package org.blindstrand.cli.client;

import java.io.IOException;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.blindstrand.cli.api.AgreementSharingApi;
import org.blindstrand.cli.api.AgreementsApi;
import org.blindstrand.cli.api.ClusterReportsApi;
import org.blindstrand.cli.api.ClustersApi;
import org.blindstrand.cli.api.ComparisonsApi;
import org.blindstrand.cli.api.DatasetsApi;
import org.blindstrand.cli.api.HistoryApi;
import org.blindstrand.cli.api.InboxApi;
import org.blindstrand.cli.api.InvitationsApi;
import org.blindstrand.cli.api.MetadataApi;
import org.blindstrand.cli.api.NetworkSharingApi;
import org.blindstrand.cli.api.NetworksApi;
import org.blindstrand.cli.api.NodeApi;
import org.blindstrand.cli.api.PanelsApi;
import org.blindstrand.cli.api.PartnersApi;
import org.blindstrand.cli.api.QueriesApi;
import org.blindstrand.cli.api.ReceiptsApi;
import org.blindstrand.cli.api.RecordDisclosuresApi;
import org.blindstrand.cli.api.WebhooksApi;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.DatasetListDto;
import org.blindstrand.node.api.ProblemDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Views;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.http.converter.ResourceHttpMessageConverter;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.support.RestClientAdapter;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The generated client, bound to one node. Calls throw Spring's {@code RestClientException}, or a {@link NodeRefusal}.
 * An {@code export} method prints its table or page, and returns no text: see {@link PrintedText}.
 */
public record OwnNode(HttpServiceProxyFactory clients) {
    // A newer node may add fields.
    private static final JsonMapper JSON = Json.MAPPER
            .rebuild()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    public static OwnNode at(String url, String token) {
        HttpClient http = HttpClients.open();
        var limited = new JdkClientHttpRequestFactory(http);
        limited.setReadTimeout(Duration.ofMinutes(5));
        RestClient rest = RestClient.builder()
                .requestFactory(limited)
                .baseUrl(url + "/api/v1")
                .defaultHeader(HttpHeaders.AUTHORIZATION, "Bearer " + token)
                .configureMessageConverters(converters -> converters
                        .disableDefaults()
                        .addCustomConverter(new PrintedText())
                        .addCustomConverter(new JacksonJsonHttpMessageConverter(JSON))
                        .addCustomConverter(new ResourceHttpMessageConverter()))
                .defaultStatusHandler(status -> !status.is2xxSuccessful(), (_, reply) -> refuse(url, reply))
                .build();
        RestClient unlimited = rest.mutate()
                .requestFactory(new JdkClientHttpRequestFactory(http))
                .build();
        return new OwnNode(RepeatedPosts.over(RestClientAdapter.create(rest), RestClientAdapter.create(unlimited)));
    }

    public NodeApi lab() {
        return clients.createClient(NodeApi.class);
    }

    public DatasetsApi datasets() {
        return clients.createClient(DatasetsApi.class);
    }

    public MetadataApi metadata() {
        return clients.createClient(MetadataApi.class);
    }

    public AgreementSharingApi agreementSharing() {
        return clients.createClient(AgreementSharingApi.class);
    }

    public NetworkSharingApi networkSharing() {
        return clients.createClient(NetworkSharingApi.class);
    }

    public PanelsApi panels() {
        return clients.createClient(PanelsApi.class);
    }

    public ComparisonsApi comparisons() {
        return clients.createClient(ComparisonsApi.class);
    }

    public InvitationsApi invitations() {
        return clients.createClient(InvitationsApi.class);
    }

    public HistoryApi history() {
        return clients.createClient(HistoryApi.class);
    }

    public ReceiptsApi receipts() {
        return clients.createClient(ReceiptsApi.class);
    }

    public PartnersApi partners() {
        return clients.createClient(PartnersApi.class);
    }

    public AgreementsApi agreements() {
        return clients.createClient(AgreementsApi.class);
    }

    public RecordDisclosuresApi disclosures() {
        return clients.createClient(RecordDisclosuresApi.class);
    }

    public NetworksApi networks() {
        return clients.createClient(NetworksApi.class);
    }

    public QueriesApi queries() {
        return clients.createClient(QueriesApi.class);
    }

    public ClustersApi clusters() {
        return clients.createClient(ClustersApi.class);
    }

    public ClusterReportsApi clusterReports() {
        return clients.createClient(ClusterReportsApi.class);
    }

    public InboxApi inbox() {
        return clients.createClient(InboxApi.class);
    }

    public WebhooksApi webhooks() {
        return clients.createClient(WebhooksApi.class);
    }

    /** Replaces a result's first page by all its pairs. The later pages are fetched as the list is read, in order. */
    public ComparisonDto withAllPairs(ComparisonDto comparison) {
        ResultDto first = comparison.getResult();
        if (first == null || first.getTotal() == null) {
            return comparison;
        }
        List<@Nullable String> cursors = new ArrayList<@Nullable String>();
        cursors.add(null);
        cursors.add(first.getNext());
        return comparison.result(new ResultDto(Views.ofPages(
                first.getTotal(), first.getPairs().size(), number -> {
                    if (number == 0) {
                        return first.getPairs();
                    }
                    ResultDto page = history().listPairs(comparison.getId(), cursors.get(number));
                    if (cursors.size() == number + 1) {
                        cursors.add(page.getNext());
                    }
                    return page.getPairs();
                })));
    }

    public List<DatasetDto> allDatasets(@Nullable String search, @Nullable Integer recordLimit) {
        return all(
                cursor -> datasets().listDatasets(search, 20, cursor, recordLimit),
                DatasetListDto::getItems,
                DatasetListDto::getNext);
    }

    public static <P, T> List<T> all(
            Function<@Nullable String, P> fetch, Function<P, List<T>> items, Function<P, @Nullable String> next) {
        List<T> all = new ArrayList<>();
        eachPage(fetch, next, page -> all.addAll(items.apply(page)));
        return all;
    }

    /** Follows a list's cursors to its end. The first cursor is null. */
    public static <C, P> void eachPage(
            Function<@Nullable C, P> fetch, Function<P, @Nullable C> next, Consumer<P> reader) {
        C cursor = null;
        do {
            P page = fetch.apply(cursor);
            reader.accept(page);
            cursor = next.apply(page);
        } while (cursor != null);
    }

    public static boolean isOpen(ComparisonDto comparison) {
        return comparison.getState() == ComparisonStateDto.INVITED
                || comparison.getState() == ComparisonStateDto.RUNNING;
    }

    private static void refuse(String url, ClientHttpResponse reply) throws IOException {
        int status = reply.getStatusCode().value();
        if (!MediaType.APPLICATION_PROBLEM_JSON.isCompatibleWith(
                reply.getHeaders().getContentType())) {
            throw new NodeRefusal(status, url);
        }
        throw new NodeRefusal(JSON.readValue(reply.getBody(), ProblemDto.class));
    }
}
