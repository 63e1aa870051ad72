/**
 * Clusters that span a network's labs. On a member, {@link ReportSending} sends what {@link OwnReports} puts together. On the
 * coordinator, {@link ReportRequests} takes it in, {@link ReportGraph} joins the reports, and {@link NetworkNaming} readies the answers.
 */
package org.blindstrand.node.coordination;
