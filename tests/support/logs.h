// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/flow_import.h"
#include "tests/support/suite.h"

namespace netdojo::test {

/// Made-up flow logs, as files in a Home.
struct ReadLogs {
    ReadLogs(const Home& home, const Strings& contents, const std::optional<flows::FlowFormat>& mapping = {});

    /// The values of one feature, to six digits, in the order of the flows. Byte counts are undone of their logarithm.
    std::string values(const std::string& feature) const;
    /// "rows benign malicious unlabelled skipped"
    std::string counts() const;

    flows::ParsedLogs logs;
    flows::RecordingInfo info;
};

/// A CICFlowMeter log with a flow a second. A third are attacks, which go to port 22 with small packets.
/// With `shuffleLabels` the labels have nothing to do with the flows.
std::string madeUpLog(std::size_t rows, bool shuffleLabels = false);

/// Imports a log as flows/NAME.
void importLog(const Home& home, const std::string& name, const std::string& content);

} // namespace netdojo::test
