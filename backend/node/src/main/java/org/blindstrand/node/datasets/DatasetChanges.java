package org.blindstrand.node.datasets;

import java.sql.Types;
import java.util.UUID;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Changes what the owner has said of a dataset. */
@Component
record DatasetChanges(
        JdbcClient db,
        TransactionTemplate transaction,
        Vault vault,
        Retention retention,
        Audit audit,
        Owners owners,
        ApplicationEventPublisher events) {

    /**
     * Makes all the changes or none. What is null stays as it is.
     *
     * @param absentIsReference whether to declare that the sites which its files lack match the reference
     */
    void change(
            UUID owner, UUID id, @Nullable String name, @Nullable Integer retentionDays, boolean absentIsReference) {
        Integer days = Retention.days(retentionDays);
        boolean isCoverageNew = transaction.execute(_ -> {
            var dataset = StoredDataset.locked(db, vault, owner, id);
            DatasetTexts texts = dataset.texts();
            if (name != null && !name.equals(texts.name())) {
                dataset.store(texts.withName(name));
                audit.record(owners.name(owner), "dataset.renamed", id, null);
            }
            if (retentionDays != null) {
                setRetention(owner, id, days);
            }
            return absentIsReference && takeAbsentAsReference(dataset);
        });
        if (retentionDays != null) {
            retention.withdrawExpired(owner, id);
        }
        if (isCoverageNew) {
            events.publishEvent(new Datasets.CoverageDeclared(id));
        }
    }

    /** @param days null for no period */
    void setRetention(UUID owner, UUID id, @Nullable Integer days) {
        int changed = db.sql(
                        "update datasets set retention_days = :days where id = :id and retention_days is distinct from :days")
                .param("days", days, Types.INTEGER)
                .param("id", id)
                .update();
        if (changed > 0) {
            audit.record(owners.name(owner), "dataset.retention", id, days == null ? "none" : days + " days");
        }
    }

    /** Returns whether that is news. The records are then laid again. */
    private boolean takeAbsentAsReference(StoredDataset dataset) {
        var absent = new AbsentSites(db, dataset.id());
        if (dataset.format() != Format.VCF) {
            throw Problem.invalidField("absent", "Only a VCF file lacks sites, and this dataset is none.");
        } else if (!absent.hasGenotypes()) {
            throw Problem.invalidField("absent", "This dataset was stored without its genotypes. Upload it again.");
        }
        boolean isNews = absent.takeAsReference();
        if (isNews) {
            db.sql("delete from laid_records where dataset_id = ?")
                    .param(dataset.id())
                    .update();
        }
        return isNews;
    }
}
