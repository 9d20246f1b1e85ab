// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json.h"

namespace netdojo::learning {

struct Hyperparameters {
    /// One of the numbers below, for forms, options and files.
    struct Spec {
        double Hyperparameters::* member;
        std::string name;
        std::string label;
        Range range;
        std::string help;
    };

    static constexpr std::size_t kMostLayers = 4;
    static constexpr std::size_t kWidestLayer = 256;

    std::vector<std::size_t> hidden{64, 64};
    double epochs = 4;
    double minibatch = 1024;
    double learningRate = 0.003;
    double entropyBonus = 0.05;
    double coolingSteps = 1'000'000;
    double discount = 0.8;
    double lambda = 0.5;
    double clip = 0.2;

    static std::vector<Spec> specs();
    /// Reads widths such as "64,64".
    static std::vector<std::size_t> parseHidden(std::string_view text);
    std::string hiddenText() const;

    /// What is not given keeps its default.
    static Hyperparameters read(const JsonObject& source);
    Json toJson() const;

    /// From 1 down towards 0. It does not depend on how long training is to last, so training can be extended.
    double warmth(std::uint64_t steps) const { return 1 / (1 + (static_cast<double>(steps) / coolingSteps)); }
};

} // namespace netdojo::learning
