package org.blindstrand.node.partners;

import java.util.List;
import java.util.Locale;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.PartnerDto;
import org.blindstrand.node.api.PartnerListDto;
import org.blindstrand.node.api.PartnersApi;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record PartnersController(Partners partners, KeyDecisions decisions) implements PartnersApi {

    @Override
    public PartnerListDto listPartners() {
        return new PartnerListDto(List.of(Json.convert(partners.list(Account.caller()), PartnerDto[].class)));
    }

    @Override
    public PartnerDto confirmPartner(String fingerprint, @Nullable String name) {
        return Json.convert(decisions.confirm(Account.caller(), key(fingerprint), name), PartnerDto.class);
    }

    @Override
    public void distrustPartner(String fingerprint) {
        decisions.distrust(Account.caller(), key(fingerprint));
    }

    @Override
    public void trustPartner(String fingerprint) {
        decisions.trustAgain(Account.caller(), key(fingerprint));
    }

    private static String key(String fingerprint) {
        if (!fingerprint.matches("\\p{XDigit}{64}")) {
            throw Problem.notFound("key. A key's fingerprint is 64 hexadecimal digits");
        }
        return fingerprint.toLowerCase(Locale.ROOT);
    }
}
