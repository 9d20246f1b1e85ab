// SPDX-License-Identifier: MIT
#include "tests/support/logs.h"

#include "core/sim/random.h"

namespace netdojo::test {

using flows::LabelKind;

ReadLogs::ReadLogs(const Home& home, const Strings& contents, const std::optional<flows::FlowFormat>& mapping)
{
    std::vector<Path> files;
    for (const auto& content : contents) {
        files.push_back(toPath(home.write(fmt::format("log{}", files.size()), content)));
    }
    logs = flows::readLogs(files, mapping, {}).value();
    info = flows::summarise(logs, {});
}

std::string ReadLogs::values(const std::string& feature) const
{
    return join(collect(logs.flows.feature(feature),
                        [&](float value) {
                            return feature.starts_with("bytes") ? fmt::format("{:.0f}", std::expm1(double{value}))
                                                                : fmt::format("{:g}", value);
                        }),
                " ");
}

std::string ReadLogs::counts() const
{
    std::uint64_t skipped = 0;
    std::ranges::for_each(info.skipped, [&](const auto& entry) { skipped += entry.second; });
    return fmt::format("{} {} {} {} {}", info.rows(), info.count(LabelKind::Benign), info.count(LabelKind::Malicious),
                       info.count(LabelKind::Unlabelled), skipped);
}

std::string madeUpLog(std::size_t rows, bool shuffleLabels)
{
    std::string log =
        "Src IP,Src Port,Dst IP,Dst Port,Protocol,Timestamp,Flow Duration,Tot Fwd Pkts,Tot Bwd Pkts,TotLen Fwd Pkts,"
        "TotLen Bwd Pkts,Flow IAT Mean,Label\n";
    for (std::size_t row = 0; row < rows; ++row) {
        Random random(row);
        const bool attack = random.chance(1.0 / 3);
        const bool labelled = shuffleLabels ? random.at(1).chance(1.0 / 3) : attack;
        const std::size_t host = random.below(20);
        const std::size_t packets = 1 + random.below(40);
        const std::size_t size = attack ? 40 + random.below(30) : 200 + random.below(900);
        const double gap = random.uniform(1, 5000);
        log += fmt::format("10.0.0.{},{},192.0.2.7,{},6,2021-03-14 {:02}:{:02}:{:02},{:.0f},{},{},{},{},{:.2f},{}\n",
                           host, 30'000 + (row * 7 % 9000), attack ? 22 : 443, row / 3600 % 24, row / 60 % 60, row % 60,
                           gap * static_cast<double>(packets), packets, packets / 2, packets * size, packets * size / 3,
                           gap, labelled ? "SSH-Guessing" : "BENIGN");
    }
    return log;
}

void importLog(const Home& home, const std::string& name, const std::string& content)
{
    const ReadLogs read(home, {content});
    flows::saveImport(name, read.logs, read.info, true);
}

} // namespace netdojo::test
