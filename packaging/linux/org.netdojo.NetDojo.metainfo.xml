<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.netdojo.NetDojo</id>
  <name>NetDojo</name>
  <summary>Train, grade and compare network-defence agents</summary>
  <summary xml:lang="de">Agenten zur Netzwerkverteidigung trainieren, bewerten und vergleichen</summary>
  <summary xml:lang="zh_CN">训练、评估和比较网络防御智能体</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <description>
    <p>
      NetDojo simulates an adaptive firewall and an IoT gateway under DDoS, and replays real flow logs. Agents are
      rules, language models, policies trained in the app, or your own programs.
    </p>
    <p>Every score comes with a 95% interval, between the best policy that reads nothing and an oracle.</p>
  </description>
  <launchable type="desktop-id">org.netdojo.NetDojo.desktop</launchable>
  <provides>
    <binary>netdojo</binary>
    <binary>netdojo-studio</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
