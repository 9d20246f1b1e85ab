// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json.h"

#include <map>

namespace netdojo {

constexpr std::string_view kModelAgentFormat = "netdojo-model-agent";

enum class TierKind : std::uint8_t { Endpoint, Ollama };

/// One model server. An agent's file never holds a key: keys are found by the server's origin.
struct TierSettings {
    TierKind kind = TierKind::Endpoint;

    /// Normalised, and without a trailing slash.
    std::string url;
    std::string model;

    /// More fields for each request.
    Json extra = Json::object();

    /// Reads an address as people paste it. Throws if it is none, or could hold a secret.
    static std::string normaliseUrl(TierKind kind, std::string_view text);

    /// The name that scripts see: "primary" or "ollama".
    std::string source() const;
    std::string origin() const;
    bool isLoopback() const;

    /// Whether prompts leave this machine, and so may cost money.
    bool isRemote() const;
};

/// Environment variables, with those of an env file laid over them.
using Variables = std::map<std::string, std::string>;
Variables modelVariables(const std::string& envFile);

struct ModelOverrides;

struct ModelSettings {
    static constexpr std::string_view kDefaultOllamaUrl = "http://localhost:11434";
    static constexpr std::string_view kDefaultOllamaModel = "qwen2.5:3b";
    static constexpr int kRemoteCallCap = 5000;
    static constexpr int kRemoteTokenCap = 5'000'000;
    static constexpr int kMostConcurrency = 64;

    /// The endpoint, then Ollama. Either may be left out.
    std::vector<TierSettings> tiers;

    /// Whether the last resort is the heuristic, or else the action that lets everything through.
    bool endsWithHeuristic = true;

    double temperature = 0;
    int replyTokens = 512;
    double deadlineSeconds = 60;
    int retries = 2;
    int concurrency = 4;
    bool strict = false;
    bool cache = false;

    /// Per run; 0 means no cap. Unset, the remote caps apply to remote tiers only.
    std::optional<int> maxCalls;
    std::optional<int> maxTokens;

    /// Empty for the built-in ones.
    std::string systemTemplate;
    std::string userTemplate;

    static ModelSettings read(const Json& document);
    static ModelSettings fromVariables(const Variables& variables);
    Json toJson() const;
    void apply(const ModelOverrides& overrides);

    /// The caps on calls to one tier; 0 means none.
    int callCap(const TierSettings& tier) const { return maxCalls.value_or(tier.isRemote() ? kRemoteCallCap : 0); }
    int tokenCap(const TierSettings& tier) const { return maxTokens.value_or(tier.isRemote() ? kRemoteTokenCap : 0); }
};

} // namespace netdojo
