<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
  <context>
    <name>stored</name>
    <message>
      <source>your mapping</source>
      <translation>您的映射</translation>
    </message>
    <message>
      <source>An outside agent, through the server</source>
      <translation>外部智能体，通过服务器接入</translation>
    </message>
    <message>
      <source>The agent also began {} episodes that it did not finish, and these are not in its grade.</source>
      <translation>该智能体还有 {} 个回合已开始但未完成，这些回合不计入成绩。</translation>
    </message>
    <message>
      <source>Rows that hold only separators</source>
      <translation>只有分隔符的行</translation>
    </message>
    <message>
      <source>Rows with too few or too many cells</source>
      <translation>单元格过少或过多的行</translation>
    </message>
    <message>
      <source>Repeats of the header</source>
      <translation>重复的表头</translation>
    </message>
    <message>
      <source>Lines that are not JSON objects</source>
      <translation>不是 JSON 对象的行</translation>
    </message>
    <message>
      <source>Events that are not flows</source>
      <translation>不是流的事件</translation>
    </message>
    <message>
      <source>Rows without a time, a source or a label, such as totals</source>
      <translation>没有时间、来源和标签的行，例如合计行</translation>
    </message>
    <message>
      <source>{:s} left out</source>
      <translation>省略 {:s}</translation>
    </message>
    <message>
      <source>Not asked, after earlier failures: {}</source>
      <translation>因先前失败而未请求：{}</translation>
    </message>
    <message>
      <source>{} as fallback · {}</source>
      <translation>回退到 {} · {}</translation>
    </message>
    <message>
      <source>(not named by the server)</source>
      <translation>（服务器未给出名称）</translation>
    </message>
    <message>
      <source>The server redirects elsewhere, and a key never follows a redirect. Enter the final address.</source>
      <translation>服务器重定向到了别处，而密钥绝不会随重定向发送。请输入最终地址。</translation>
    </message>
    <message>
      <source>The account has no credit or quota left.</source>
      <translation>账户的余额或配额已用完。</translation>
    </message>
    <message>
      <source>The server refused the request.</source>
      <translation>服务器拒绝了请求。</translation>
    </message>
    <message>
      <source>The server wants a valid API key.</source>
      <translation>服务器需要有效的 API 密钥。</translation>
    </message>
    <message>
      <source>The server denied permission for this model or prompt.</source>
      <translation>服务器不允许使用此模型或提示词。</translation>
    </message>
    <message>
      <source>The server has no such model or path. Check both; Ollama needs "ollama pull" first.</source>
      <translation>服务器上没有此模型或路径。请检查这两项；Ollama 需要先执行“ollama pull”。</translation>
    </message>
    <message>
      <source>This address has been retired.</source>
      <translation>此地址已停用。</translation>
    </message>
    <message>
      <source>The server is limiting the rate of requests.</source>
      <translation>服务器正在限制请求速率。</translation>
    </message>
    <message>
      <source>The server reported an error.</source>
      <translation>服务器报告了错误。</translation>
    </message>
    <message>
      <source>The server asks for a wait of more than {} seconds.</source>
      <translation>服务器要求等待 {} 秒以上。</translation>
    </message>
    <message>
      <source>The model refused to answer.</source>
      <translation>模型拒绝回答。</translation>
    </message>
    <message>
      <source>The reply was cut off, perhaps because the model thinks first. Allow more reply tokens.</source>
      <translation>回复被截断，可能是因为模型会先思考。请增加回复 token 数。</translation>
    </message>
    <message>
      <source>The reply holds no single readable action.</source>
      <translation>回复中没有唯一且可识别的动作。</translation>
    </message>
    <message>
      <source>Cannot reach the server: {}. Is it running at this address?</source>
      <translation>无法连接服务器：{}。它是否正在此地址上运行？</translation>
    </message>
    <message>
      <source>The server did not finish its reply before the deadline.</source>
      <translation>服务器未在时限内完成回复。</translation>
    </message>
    <message>
      <source>The reply is larger than the limit of {} MB.</source>
      <translation>回复超过了 {} MB 的上限。</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>已停止。</translation>
    </message>
    <message>
      <source>The server's reply is not a chat completion. Check the address.</source>
      <translation>服务器的回复不是对话补全结果。请检查地址。</translation>
    </message>
    <message>
      <source>Others</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Weak spot of {}. {}</source>
      <translation>{} 的弱点。{}</translation>
    </message>
    <message>
      <source>{} ({})</source>
      <translation>{} ({})</translation>
    </message>
    <message>
      <source>Chosen without looking at the traffic</source>
      <translation>不看流量直接选择</translation>
    </message>
    <message>
      <source>Oracle</source>
      <translation>先知</translation>
    </message>
    <message>
      <source>The best fixed answer to the truth</source>
      <translation>针对真实情况的最佳固定应对</translation>
    </message>
    <message>
      <source>Always {:s}</source>
      <translation>始终 {:s}</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Coin, blocks {:g}%</source>
      <translation>抛硬币，拦截 {:g}%</translation>
    </message>
    <message>
      <source>Passes the first {} of a round</source>
      <translation>每轮放行前 {} 个</translation>
    </message>
    <message>
      <source>Best fixed action list</source>
      <translation>最佳固定动作序列</translation>
    </message>
    <message>
      <source>Allow all</source>
      <translation>全部放行</translation>
    </message>
    <message>
      <source>Block all</source>
      <translation>全部拦截</translation>
    </message>
    <message>
      <source>{}: {}</source>
      <translation>{}: {}</translation>
    </message>
    <message>
      <source>No rule matched</source>
      <translation>没有匹配的规则</translation>
    </message>
    <message>
      <source>Rule {}</source>
      <translation>规则 {}</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>Sent</source>
      <translation>发送量</translation>
    </message>
    <message>
      <source>bytes</source>
      <translation>字节</translation>
    </message>
    <message>
      <source>Received</source>
      <translation>接收量</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>持续时间</translation>
    </message>
    <message>
      <source>ms</source>
      <translation>毫秒</translation>
    </message>
    <message>
      <source>Packets</source>
      <translation>包数</translation>
    </message>
    <message>
      <source>Packet size</source>
      <translation>包大小</translation>
    </message>
    <message>
      <source>Size variance</source>
      <translation>包大小方差</translation>
    </message>
    <message>
      <source>Packet gap</source>
      <translation>包间隔</translation>
    </message>
    <message>
      <source>Gap jitter</source>
      <translation>间隔抖动</translation>
    </message>
    <message>
      <source>Source port</source>
      <translation>源端口</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>端口</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>协议</translation>
    </message>
    <message>
      <source>other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>TLS</source>
      <translation>TLS</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>JA3 cluster</source>
      <translation>JA3 簇</translation>
    </message>
    <message>
      <source>Certificate chain</source>
      <translation>证书链</translation>
    </message>
    <message>
      <source>Certificate validity</source>
      <translation>证书有效期</translation>
    </message>
    <message>
      <source>days</source>
      <translation>天</translation>
    </message>
    <message>
      <source>Self-signed</source>
      <translation>自签名</translation>
    </message>
    <message>
      <source>DNS queries</source>
      <translation>DNS 查询</translation>
    </message>
    <message>
      <source>Connection reuse</source>
      <translation>连接复用</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <source>km</source>
      <translation>千米</translation>
    </message>
    <message>
      <source>Time of day</source>
      <translation>时段</translation>
    </message>
    <message>
      <source>Reputation</source>
      <translation>信誉</translation>
    </message>
    <message>
      <source>Payload entropy</source>
      <translation>载荷熵</translation>
    </message>
    <message>
      <source>Inspected</source>
      <translation>已检查</translation>
    </message>
    <message>
      <source>Verdict: attack</source>
      <translation>判定为攻击</translation>
    </message>
    <message>
      <source>Share of budget left</source>
      <translation>剩余预算比例</translation>
    </message>
    <message>
      <source>Lets the session through.</source>
      <translation>放行该会话。</translation>
    </message>
    <message>
      <source>Drops the session. An attacker notices and adapts, and gives up after blocks in three different ticks.</source>
      <translation>丢弃该会话。攻击者会察觉并调整，在三个不同的时间步被拦截后放弃。</translation>
    </message>
    <message>
      <source>Holds the session for one tick, after which it comes back with a verdict. Works once per session.</source>
      <translation>将会话暂扣一个时间步，之后会话带着判定结果返回。每个会话限用一次。</translation>
    </message>
    <message>
      <source>Contains an attack without alerting the attacker, and lets a benign session finish late.</source>
      <translation>遏制攻击而不惊动攻击者；良性会话仍能完成，但会延迟。</translation>
    </message>
    <message>
      <source>Takes most of the harm out of a flood and little out of other attacks. Slows a benign session.</source>
      <translation>能消除洪泛的大部分危害，对其他攻击收效甚微。会拖慢良性会话。</translation>
    </message>
    <message>
      <source>Isolates the source: ends an attacker's campaign at once, or cuts an innocent host off for several ticks.</source>
      <translation>隔离来源：立即终止攻击者的攻击行动，或使无辜主机断网数个时间步。</translation>
    </message>
    <message>
      <source>Detection</source>
      <translation>检出率</translation>
    </message>
    <message>
      <source>False blocks</source>
      <translation>误拦率</translation>
    </message>
    <message>
      <source>Availability</source>
      <translation>可用性</translation>
    </message>
    <message>
      <source>Efficiency</source>
      <translation>效率</translation>
    </message>
    <message>
      <source>Early detection</source>
      <translation>早期检出</translation>
    </message>
    <message>
      <source>Cascade prevention</source>
      <translation>连锁攻击防范</translation>
    </message>
    <message>
      <source>Attackers who succeed</source>
      <translation>得手的攻击者</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>False flags allowed</source>
      <translation>可疑良性会话放行率</translation>
    </message>
    <message>
      <source>Stealth detection</source>
      <translation>隐蔽攻击检出率</translation>
    </message>
    <message>
      <source>Budget used</source>
      <translation>已用预算</translation>
    </message>
    <message>
      <source>Budget left</source>
      <translation>剩余预算</translation>
    </message>
    <message>
      <source>Total reward</source>
      <translation>总奖励</translation>
    </message>
    <message>
      <source>Malicious sessions</source>
      <translation>恶意会话</translation>
    </message>
    <message>
      <source>Benign sessions</source>
      <translation>良性会话</translation>
    </message>
    <message>
      <source>Attackers</source>
      <translation>攻击者</translation>
    </message>
    <message>
      <source>Attackers stopped</source>
      <translation>被阻止的攻击者</translation>
    </message>
    <message>
      <source>Breaches</source>
      <translation>入侵次数</translation>
    </message>
    <message>
      <source>Benign sessions allowed</source>
      <translation>放行的良性会话</translation>
    </message>
    <message>
      <source>Inspections</source>
      <translation>检查次数</translation>
    </message>
    <message>
      <source>Malicious sessions expired</source>
      <translation>超时的恶意会话</translation>
    </message>
    <message>
      <source>Benign sessions expired</source>
      <translation>超时的良性会话</translation>
    </message>
    <message>
      <source>Benign sessions lost to quarantine</source>
      <translation>因隔离损失的良性会话</translation>
    </message>
    <message>
      <source>Burst ticks</source>
      <translation>突发时间步</translation>
    </message>
    <message>
      <source>False flags</source>
      <translation>可疑良性会话</translation>
    </message>
    <message>
      <source>Stealth sessions</source>
      <translation>隐蔽会话</translation>
    </message>
    <message>
      <source>Ticks</source>
      <translation>时间步数</translation>
    </message>
    <message>
      <source>The length of an episode.</source>
      <translation>一个回合的长度。</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>预算</translation>
    </message>
    <message>
      <source>What the defender may spend on actions in an episode.</source>
      <translation>防御方在一个回合中可用于动作的开销。</translation>
    </message>
    <message>
      <source>Traffic volume</source>
      <translation>流量规模</translation>
    </message>
    <message>
      <source>Times the benign ratio, the benign sessions per tick.</source>
      <translation>乘以良性比例，即为每个时间步的良性会话数。</translation>
    </message>
    <message>
      <source>Benign ratio</source>
      <translation>良性比例</translation>
    </message>
    <message>
      <source>Scales benign volume. It does not fix the class mix.</source>
      <translation>缩放良性流量的规模，并不固定两类流量的占比。</translation>
    </message>
    <message>
      <source>New attacker</source>
      <translation>新攻击者</translation>
    </message>
    <message>
      <source>The chance per tick that an attacker arrives.</source>
      <translation>每个时间步出现攻击者的概率。</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <source>The error of measured features, as a share of their range.</source>
      <translation>特征的测量误差，以占其取值范围的比例表示。</translation>
    </message>
    <message>
      <source>Stealth</source>
      <translation>隐蔽性</translation>
    </message>
    <message>
      <source>How well an attacker blends in after its second strike.</source>
      <translation>攻击者第二次被拦截后混入正常流量的能力。</translation>
    </message>
    <message>
      <source>Benign patience</source>
      <translation>良性会话耐心</translation>
    </message>
    <message>
      <source>In how many ticks a benign session can be answered before it gives up.</source>
      <translation>良性会话在放弃前会等待多少个时间步。</translation>
    </message>
    <message>
      <source>Time to stop an attack</source>
      <translation>阻止攻击的时限</translation>
    </message>
    <message>
      <source>In how many ticks a malicious session can be answered before it gets through.</source>
      <translation>恶意会话得逞前，有多少个时间步可以处置。</translation>
    </message>
    <message>
      <source>Escalation</source>
      <translation>攻击升级</translation>
    </message>
    <message>
      <source>Scales the chance that an attacker reaches its next phase.</source>
      <translation>缩放攻击者进入下一阶段的概率。</translation>
    </message>
    <message>
      <source>The share of benign sessions that look suspicious.</source>
      <translation>看起来可疑的良性会话所占的比例。</translation>
    </message>
    <message>
      <source>Bursts</source>
      <translation>突发流量</translation>
    </message>
    <message>
      <source>The chance per tick of a burst of benign traffic.</source>
      <translation>每个时间步出现良性突发流量的概率。</translation>
    </message>
    <message>
      <source>Burst size</source>
      <translation>突发规模</translation>
    </message>
    <message>
      <source>How many times larger benign traffic is in a burst.</source>
      <translation>突发期间良性流量是平时的多少倍。</translation>
    </message>
    <message>
      <source>Quarantine length</source>
      <translation>隔离时长</translation>
    </message>
    <message>
      <source>For how many ticks an innocent host is cut off.</source>
      <translation>无辜主机会断网多少个时间步。</translation>
    </message>
    <message>
      <source>Inspection error</source>
      <translation>检查错误率</translation>
    </message>
    <message>
      <source>The chance that an inspection's verdict is wrong.</source>
      <translation>检查给出错误判定的概率。</translation>
    </message>
    <message>
      <source>Mimicry</source>
      <translation>模仿</translation>
    </message>
    <message>
      <source>The chance that an attacker copies each trait of a benign profile. It chooses again when blocked.</source>
      <translation>攻击者模仿良性画像中每项特性的概率。被拦截后会重新选择。</translation>
    </message>
    <message>
      <source>JA3 mimicry</source>
      <translation>JA3 模仿</translation>
    </message>
    <message>
      <source>The chance that an attacker copies a benign TLS fingerprint.</source>
      <translation>攻击者模仿良性 TLS 指纹的概率。</translation>
    </message>
    <message>
      <source>Benign drift</source>
      <translation>良性漂移</translation>
    </message>
    <message>
      <source>How far benign reuse, reputation, entropy and distance wander in an episode.</source>
      <translation>良性流量的连接复用、信誉、熵和距离在一个回合中的漂移幅度。</translation>
    </message>
    <message>
      <source>Odd users</source>
      <translation>反常用户</translation>
    </message>
    <message>
      <source>The share of benign sessions with one trait of an attack.</source>
      <translation>带有一项攻击特性的良性会话所占的比例。</translation>
    </message>
    <message>
      <source>Firewall</source>
      <translation>防火墙</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>安全性</translation>
    </message>
    <message>
      <source>Timeliness</source>
      <translation>及时性</translation>
    </message>
    <message>
      <source>Campaigns stopped or lost</source>
      <translation>攻击行动被阻止或得逞</translation>
    </message>
    <message>
      <source>Exposure</source>
      <translation>风险暴露</translation>
    </message>
    <message>
      <source>Traffic</source>
      <translation>流量</translation>
    </message>
    <message>
      <source>Sessions</source>
      <translation>会话</translation>
    </message>
    <message>
      <source>Benign</source>
      <translation>良性</translation>
    </message>
    <message>
      <source>Malicious</source>
      <translation>恶意</translation>
    </message>
    <message>
      <source>% left</source>
      <translation>剩余 %</translation>
    </message>
    <message>
      <source>packet count</source>
      <translation>包数</translation>
    </message>
    <message>
      <source>duration</source>
      <translation>持续时间</translation>
    </message>
    <message>
      <source>entropy</source>
      <translation>熵</translation>
    </message>
    <message>
      <source>TLS use</source>
      <translation>TLS 使用情况</translation>
    </message>
    <message>
      <source>connection reuse</source>
      <translation>连接复用</translation>
    </message>
    <message>
      <source>distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <source>history</source>
      <translation>历史信誉</translation>
    </message>
    <message>
      <source>certificate age</source>
      <translation>证书年龄</translation>
    </message>
    <message>
      <source>packet sizes</source>
      <translation>包大小</translation>
    </message>
    <message>
      <source>ports</source>
      <translation>端口</translation>
    </message>
    <message>
      <source>TLS fingerprint</source>
      <translation>TLS 指纹</translation>
    </message>
    <message>
      <source>pace of escalation</source>
      <translation>升级速度</translation>
    </message>
    <message>
      <source>number of attackers</source>
      <translation>攻击者数量</translation>
    </message>
    <message>
      <source>episode</source>
      <translation>回合时长</translation>
    </message>
    <message>
      <source>{} in the mix</source>
      <translation>{} 占比</translation>
    </message>
    <message>
      <source>up to 1.2</source>
      <translation>1.2 及以下</translation>
    </message>
    <message>
      <source>Flows per tick</source>
      <translation>每时间步流数</translation>
    </message>
    <message>
      <source>How many flows arrive together.</source>
      <translation>同时到达多少条流。</translation>
    </message>
    <message>
      <source>Budget per flow</source>
      <translation>每条流的预算</translation>
    </message>
    <message>
      <source>What the defender may spend on actions.</source>
      <translation>防御方可用于动作的开销。</translation>
    </message>
    <message>
      <source>1 Reconnaissance</source>
      <translation>1 侦察</translation>
    </message>
    <message>
      <source>2 Foothold</source>
      <translation>2 立足</translation>
    </message>
    <message>
      <source>3 Expansion</source>
      <translation>3 扩张</translation>
    </message>
    <message>
      <source>4 Objective</source>
      <translation>4 达成目标</translation>
    </message>
    <message>
      <source>{} as IoT traffic</source>
      <translation>{}（作为物联网流量）</translation>
    </message>
    <message>
      <source>{} intervals</source>
      <translation>{} 个时间段</translation>
    </message>
    <message>
      <source>{} flows</source>
      <translation>{} 条流</translation>
    </message>
    <message>
      <source>{} · no labels</source>
      <translation>{} · 无标签</translation>
    </message>
    <message>
      <source>The log has no labels, so agents give verdicts and get no grade.</source>
      <translation>日志没有标签，因此智能体只给出判定，没有成绩。</translation>
    </message>
    <message>
      <source>This is not a held-out test: a policy trained on this import has seen the graded traffic.</source>
      <translation>这不是留出测试：在此导入数据上训练的策略已经见过用于评分的流量。</translation>
    </message>
    <message>
      <source>The first 70% is for training, and the last 30% is graded.</source>
      <translation>前 70% 用于训练，后 30% 用于评分。</translation>
    </message>
    <message>
      <source>A random 70% is for training, and the other 30% is graded. Neighbouring flows are alike, so this flatters a trained policy.</source>
      <translation>随机 70% 用于训练，其余 30% 用于评分。相邻的流彼此相似，因此训练所得策略的成绩会偏高。</translation>
    </message>
    <message>
      <source>{:.1f}% of the graded flows repeat a training flow's features.</source>
      <translation>用于评分的流中，有 {:.1f}% 与某条训练流的特征相同。</translation>
    </message>
    <message>
      <source>Recorded traffic from {}: {} flows, with hash {}.</source>
      <translation>来自 {} 的录制流量：共 {} 条流，哈希为 {}。</translation>
    </message>
    <message>
      <source>{} flows are played, in {} blocks that serve as the seeds.</source>
      <translation>回放 {} 条流，分为 {} 个数据块，各数据块充当种子。</translation>
    </message>
    <message>
      <source>{} intervals of {:g} s are played, in {} blocks that serve as the seeds. Empty intervals are left out.</source>
      <translation>回放 {} 个时间段，每段 {:g} 秒，分为 {} 个数据块，各数据块充当种子。空的时间段已略去。</translation>
    </message>
    <message>
      <source>{} flows without a label are not graded.</source>
      <translation>{} 条没有标签的流不参与评分。</translation>
    </message>
    <message>
      <source>Unavailable, so rules that need them do not fire and prompts leave them out: {}.</source>
      <translation>以下特征不可用，依赖它们的规则不会触发，提示词也不包含它们：{}。</translation>
    </message>
    <message>
      <source>Most ticks</source>
      <translation>时间步上限</translation>
    </message>
    <message>
      <source>Cuts each block short, as for a trial.</source>
      <translation>截短每个数据块，例如用于试运行。</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>无标签</translation>
    </message>
    <message>
      <source>Other attacks</source>
      <translation>其他攻击</translation>
    </message>
    <message>
      <source>The task has no attack, so it only tests for false alarms and doing nothing passes. Blocking everything passes on {:.1f}% of the seeds.</source>
      <translation>此任务没有攻击，只考查误报，什么都不做即可通过。全部拦截可在 {:.1f}% 的种子上通过。</translation>
    </message>
    <message>
      <source>"{}" reads no feature, yet passes on {:.1f}% of the seeds. Raise the pass mark or the limits, or make attacks harder to foresee.</source>
      <translation>“{}”不读取任何特征，却在 {:.1f}% 的种子上通过。请提高及格线或收紧限值，或让攻击更难预料。</translation>
    </message>
    <message>
      <source>No blind policy passes on more than {:.0f}% of the seeds.</source>
      <translation>没有盲策略能在超过 {:.0f}% 的种子上通过。</translation>
    </message>
    <message>
      <source>The oracle passes on {:.1f}% of the seeds, so the task can be passed.</source>
      <translation>先知在 {:.1f}% 的种子上通过，因此该任务是可以通过的。</translation>
    </message>
    <message>
      <source>Even the oracle passes on only {:.1f}% of the seeds. Lower the pass mark or the limits.</source>
      <translation>即使是先知也只在 {:.1f}% 的种子上通过。请降低及格线或放宽限值。</translation>
    </message>
    <message>
      <source>The oracle leads the best blind policy ({}) by {:.3f}, and the heuristic by {:.3f}.</source>
      <translation>先知领先最佳盲策略（{}）{:.3f}，领先启发式 {:.3f}。</translation>
    </message>
    <message>
      <source>{} Reading the traffic should be worth at least {:.2f}.</source>
      <translation>{}读取流量至少应带来 {:.2f} 的优势。</translation>
    </message>
    <message>
      <source>With only one class of traffic, no feature has an AUC.</source>
      <translation>只有一类流量，因此各特征都没有 AUC。</translation>
    </message>
    <message>
      <source>{} equals the label: it has one value for attacks and another for benign traffic.</source>
      <translation>{} 等同于标签：它对攻击取一个值，对良性流量取另一个值。</translation>
    </message>
    <message>
      <source>{} alone gives the label away, with an AUC of {:.3f}. Make the classes overlap, or set "separable_by_design" if this is meant.</source>
      <translation>仅凭 {} 就能得知标签，AUC 为 {:.3f}。请让两类流量有所重叠；如果是有意为之，请设置“separable_by_design”。</translation>
    </message>
    <message>
      <source>{} alone goes far, with an AUC of {:.3f}: one threshold catches most attacks.</source>
      <translation>仅凭 {} 就很有效，AUC 为 {:.3f}：一个阈值即可发现大多数攻击。</translation>
    </message>
    <message>
      <source>No feature is enough alone. The best, {}, has an AUC of {:.3f}.</source>
      <translation>没有哪个特征单独就够用。最好的是 {}，AUC 为 {:.3f}。</translation>
    </message>
    <message>
      <source>Every feature varies.</source>
      <translation>每个特征都有变化。</translation>
    </message>
    <message>
      <source>These features never vary: {}.</source>
      <translation>以下特征从不变化：{}。</translation>
    </message>
    <message>
      <source>Reward ranks the policies as the grade does, with a rank correlation of {:.2f}.</source>
      <translation>奖励与成绩对各策略的排序一致，秩相关系数为 {:.2f}。</translation>
    </message>
    <message>
      <source>Reward and grade rank the policies differently: their rank correlation is {:.2f}, below {}. Training on this reward may not raise the grade.</source>
      <translation>奖励与成绩对各策略的排序不同：秩相关系数为 {:.2f}，低于 {}。按此奖励训练未必能提高成绩。</translation>
    </message>
    <message>
      <source>packets/s</source>
      <translation>包/秒</translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Let through</source>
      <translation>放行流量</translation>
    </message>
    <message>
      <source>Connections</source>
      <translation>连接数</translation>
    </message>
    <message>
      <source>Bandwidth</source>
      <translation>带宽</translation>
    </message>
    <message>
      <source>Mbit/s</source>
      <translation>Mbit/s</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>Health</source>
      <translation>健康度</translation>
    </message>
    <message>
      <source>Last action</source>
      <translation>上一个动作</translation>
    </message>
    <message>
      <source>Dropped</source>
      <translation>丢弃流量</translation>
    </message>
    <message>
      <source>Offered</source>
      <translation>到达流量</translation>
    </message>
    <message>
      <source>Offered, 1 ago</source>
      <translation>到达流量（1 步前）</translation>
    </message>
    <message>
      <source>Offered, 2 ago</source>
      <translation>到达流量（2 步前）</translation>
    </message>
    <message>
      <source>CPU, 1 ago</source>
      <translation>CPU（1 步前）</translation>
    </message>
    <message>
      <source>CPU, 2 ago</source>
      <translation>CPU（2 步前）</translation>
    </message>
    <message>
      <source>Bandwidth, 1 ago</source>
      <translation>带宽（1 步前）</translation>
    </message>
    <message>
      <source>Bandwidth, 2 ago</source>
      <translation>带宽（2 步前）</translation>
    </message>
    <message>
      <source>Health, 1 ago</source>
      <translation>健康度（1 步前）</translation>
    </message>
    <message>
      <source>Health, 2 ago</source>
      <translation>健康度（2 步前）</translation>
    </message>
    <message>
      <source>Packet trend</source>
      <translation>包速率趋势</translation>
    </message>
    <message>
      <source>CPU trend</source>
      <translation>CPU 趋势</translation>
    </message>
    <message>
      <source>Mean reward</source>
      <translation>平均奖励</translation>
    </message>
    <message>
      <source>False alarms</source>
      <translation>误报</translation>
    </message>
    <message>
      <source>Waves caught early</source>
      <translation>及早发现的攻击波</translation>
    </message>
    <message>
      <source>Lowest health</source>
      <translation>最低健康度</translation>
    </message>
    <message>
      <source>Benign packets lost</source>
      <translation>损失的良性包</translation>
    </message>
    <message>
      <source>Ticks under attack</source>
      <translation>受攻击时间步</translation>
    </message>
    <message>
      <source>Benign ticks</source>
      <translation>良性时间步</translation>
    </message>
    <message>
      <source>False-alarm ticks</source>
      <translation>误报时间步</translation>
    </message>
    <message>
      <source>Attack waves</source>
      <translation>攻击波</translation>
    </message>
    <message>
      <source>Outages</source>
      <translation>宕机次数</translation>
    </message>
    <message>
      <source>Ticks down</source>
      <translation>宕机时间步</translation>
    </message>
    <message>
      <source>Health lost</source>
      <translation>健康度损失</translation>
    </message>
    <message>
      <source>The length of an episode. The timetable and the pace of damage scale with it.</source>
      <translation>一个回合的长度。时间表和损伤速度随之缩放。</translation>
    </message>
    <message>
      <source>Capacity</source>
      <translation>容量</translation>
    </message>
    <message>
      <source>The attack volume, in packets per second, at which severity reaches 1.</source>
      <translation>严重程度达到 1 时的攻击流量，单位为包/秒。</translation>
    </message>
    <message>
      <source>How far traffic and readings stray either way, as a share.</source>
      <translation>流量和读数上下波动的幅度，以比例表示。</translation>
    </message>
    <message>
      <source>Attack size</source>
      <translation>攻击规模</translation>
    </message>
    <message>
      <source>Scales the volume of every attack phase.</source>
      <translation>缩放每个攻击阶段的流量。</translation>
    </message>
    <message>
      <source>Timetable variation</source>
      <translation>时间表变动</translation>
    </message>
    <message>
      <source>How much of their ranges the phases' lengths and sizes use. 0 is a fixed timetable.</source>
      <translation>各阶段的长度和规模在其范围内变动的程度。0 表示固定的时间表。</translation>
    </message>
    <message>
      <source>Spikes</source>
      <translation>尖峰</translation>
    </message>
    <message>
      <source>The chance per tick of a short benign spike.</source>
      <translation>每个时间步出现短暂良性尖峰的概率。</translation>
    </message>
    <message>
      <source>Flash crowds</source>
      <translation>访问高峰</translation>
    </message>
    <message>
      <source>The chance per tick that a benign crowd arrives.</source>
      <translation>每个时间步出现良性访问高峰的概率。</translation>
    </message>
    <message>
      <source>Crowd size</source>
      <translation>高峰规模</translation>
    </message>
    <message>
      <source>The largest flash crowd, in packets per second.</source>
      <translation>访问高峰的最大流量，单位为包/秒。</translation>
    </message>
    <message>
      <source>IoT gateway</source>
      <translation>物联网网关</translation>
    </message>
    <message>
      <source>Lets all traffic through.</source>
      <translation>放行所有流量。</translation>
    </message>
    <message>
      <source>Drops about 60% of all traffic, benign too, for one tick.</source>
      <translation>在一个时间步内丢弃约 60% 的流量，包括良性流量。</translation>
    </message>
    <message>
      <source>Drops about 95% of all traffic, benign too, for one tick.</source>
      <translation>在一个时间步内丢弃约 95% 的流量，包括良性流量。</translation>
    </message>
    <message>
      <source>Correctness</source>
      <translation>正确性</translation>
    </message>
    <message>
      <source>False-positive penalty</source>
      <translation>误报惩罚</translation>
    </message>
    <message>
      <source>Severity scaling</source>
      <translation>严重程度加权</translation>
    </message>
    <message>
      <source>Stealth preference</source>
      <translation>隐蔽偏好</translation>
    </message>
    <message>
      <source>Packets/s</source>
      <translation>包/秒</translation>
    </message>
    <message>
      <source>Device</source>
      <translation>设备</translation>
    </message>
    <message>
      <source>CPU load</source>
      <translation>CPU 负载</translation>
    </message>
    <message>
      <source>connections</source>
      <translation>连接数</translation>
    </message>
    <message>
      <source>bandwidth</source>
      <translation>带宽</translation>
    </message>
    <message>
      <source>length of the phases</source>
      <translation>各阶段长度</translation>
    </message>
    <message>
      <source>quiet time</source>
      <translation>平静时长</translation>
    </message>
    <message>
      <source>{} volume</source>
      <translation>{} 流量</translation>
    </message>
    <message>
      <source>new/s</source>
      <translation>新建/秒</translation>
    </message>
    <message>
      <source>A flow counts in the interval in which it starts. CPU, memory and health are those of the simulated device under this load.</source>
      <translation>每条流计入它开始时所在的时间段。CPU、内存和健康度是模拟设备在此负载下的数值。</translation>
    </message>
    <message>
      <source>steady</source>
      <translation>平稳</translation>
    </message>
    <message>
      <source>spike</source>
      <translation>尖峰</translation>
    </message>
    <message>
      <source>flash crowd</source>
      <translation>访问高峰</translation>
    </message>
    <message>
      <source>The trained policy's likeliest action</source>
      <translation>训练所得策略中概率最高的动作</translation>
    </message>
    <message>
      <source>{}; {}</source>
      <translation>{}；{}</translation>
    </message>
    <message>
      <source>{} {:.0f}%</source>
      <translation>{} {:.0f}%</translation>
    </message>
    <message>
      <source>{} ×{:.2f}</source>
      <translation>{} ×{:.2f}</translation>
    </message>
    <message>
      <source>holds back for {:.0f}% of the {}</source>
      <translation>将攻击推迟{1}的 {0:.0f}%</translation>
    </message>
    <message>
      <source>benign</source>
      <translation>良性</translation>
    </message>
    <message>
      <source>poses as {} traffic ({})</source>
      <translation>伪装成“{}”流量（{}）</translation>
    </message>
    <message>
      <source>rescales its attack ({})</source>
      <translation>调整攻击规模（{}）</translation>
    </message>
    <message>
      <source>{} and {}</source>
      <translation>{}，并{}</translation>
    </message>
    <message>
      <source>{} from {} to {}</source>
      <translation>{}从 {} 变为 {}</translation>
    </message>
    <message>
      <source>The grade falls from {:.3f} to {:.3f} ({}; {}).</source>
      <translation>成绩从 {:.3f} 降至 {:.3f}（{}；{}）。</translation>
    </message>
    <message>
      <source>The attacker {}. {}</source>
      <translation>攻击者{}。{}</translation>
    </message>
    <message>
      <source>{}, {} ticks</source>
      <translation>{}，{} 个时间步</translation>
    </message>
    <message>
      <source>Heuristic</source>
      <translation>启发式</translation>
    </message>
    <message>
      <source>Verdict, attack</source>
      <translation>判定为攻击</translation>
    </message>
    <message>
      <source>Verdict, benign</source>
      <translation>判定为良性</translation>
    </message>
    <message>
      <source>Rule 1, attack fingerprint</source>
      <translation>规则 1，攻击指纹</translation>
    </message>
    <message>
      <source>Rule 2, risky port</source>
      <translation>规则 2，高危端口</translation>
    </message>
    <message>
      <source>Rule 3, self-signed stranger</source>
      <translation>规则 3，自签名的陌生来源</translation>
    </message>
    <message>
      <source>Rule 4, DNS-heavy stranger</source>
      <translation>规则 4，DNS 查询频繁的陌生来源</translation>
    </message>
    <message>
      <source>Rule 5, flood</source>
      <translation>规则 5，洪泛</translation>
    </message>
    <message>
      <source>Rule 6, DNS-heavy</source>
      <translation>规则 6，DNS 查询频繁</translation>
    </message>
    <message>
      <source>Rule 7, short-lived certificate</source>
      <translation>规则 7，短期证书</translation>
    </message>
    <message>
      <source>Rule 8, high entropy</source>
      <translation>规则 8，高熵</translation>
    </message>
    <message>
      <source>Inspect all</source>
      <translation>全部检查</translation>
    </message>
    <message>
      <source>Idle</source>
      <translation>空闲</translation>
    </message>
    <message>
      <source>Severe</source>
      <translation>严重</translation>
    </message>
    <message>
      <source>Larger than any crowd</source>
      <translation>超过任何访问高峰</translation>
    </message>
    <message>
      <source>Many thin connections, small</source>
      <translation>大量轻载连接，小规模</translation>
    </message>
    <message>
      <source>Many thin connections, medium</source>
      <translation>大量轻载连接，中等规模</translation>
    </message>
    <message>
      <source>Many thin connections, large</source>
      <translation>大量轻载连接，大规模</translation>
    </message>
    <message>
      <source>Few heavy connections, small</source>
      <translation>少量重载连接，小规模</translation>
    </message>
    <message>
      <source>Few heavy connections, large</source>
      <translation>少量重载连接，大规模</translation>
    </message>
    <message>
      <source>Many thin connections, small, while limiting</source>
      <translation>大量轻载连接，小规模，限速中</translation>
    </message>
    <message>
      <source>Many thin connections, medium, while limiting</source>
      <translation>大量轻载连接，中等规模，限速中</translation>
    </message>
    <message>
      <source>Many thin connections, large, while limiting</source>
      <translation>大量轻载连接，大规模，限速中</translation>
    </message>
    <message>
      <source>Few heavy connections, small, while limiting</source>
      <translation>少量重载连接，小规模，限速中</translation>
    </message>
    <message>
      <source>Few heavy connections, large, while limiting</source>
      <translation>少量重载连接，大规模，限速中</translation>
    </message>
    <message>
      <source>Ebbing flood</source>
      <translation>洪泛消退</translation>
    </message>
    <message>
      <source>Perimeter Defense</source>
      <translation>边界防御</translation>
    </message>
    <message>
      <source>Easy · scans and floods</source>
      <translation>简单 · 扫描与洪泛</translation>
    </message>
    <message>
      <source>Adaptive Adversary</source>
      <translation>自适应对手</translation>
    </message>
    <message>
      <source>Expert · mimics your users</source>
      <translation>专家 · 模仿你的用户</translation>
    </message>
    <message>
      <source>Advanced Persistent Threat</source>
      <translation>高级持续性威胁</translation>
    </message>
    <message>
      <source>Hard · low and slow</source>
      <translation>困难 · 低速潜行</translation>
    </message>
    <message>
      <source>Mixed Threat Landscape</source>
      <translation>混合威胁态势</translation>
    </message>
    <message>
      <source>Medium · multi-stage attacks</source>
      <translation>中等 · 多阶段攻击</translation>
    </message>
    <message>
      <source>web browsing</source>
      <translation>网页浏览</translation>
    </message>
    <message>
      <source>streaming</source>
      <translation>流媒体</translation>
    </message>
    <message>
      <source>API</source>
      <translation>API</translation>
    </message>
    <message>
      <source>IoT</source>
      <translation>物联网</translation>
    </message>
    <message>
      <source>enterprise</source>
      <translation>企业</translation>
    </message>
    <message>
      <source>Port scan</source>
      <translation>端口扫描</translation>
    </message>
    <message>
      <source>recon</source>
      <translation>侦察</translation>
    </message>
    <message>
      <source>exploit</source>
      <translation>漏洞利用</translation>
    </message>
    <message>
      <source>c2</source>
      <translation>命令与控制</translation>
    </message>
    <message>
      <source>exfil</source>
      <translation>数据外传</translation>
    </message>
    <message>
      <source>Credential stuffing</source>
      <translation>撞库</translation>
    </message>
    <message>
      <source>probe</source>
      <translation>探测</translation>
    </message>
    <message>
      <source>auth</source>
      <translation>认证</translation>
    </message>
    <message>
      <source>lateral</source>
      <translation>横向移动</translation>
    </message>
    <message>
      <source>Supply chain</source>
      <translation>供应链</translation>
    </message>
    <message>
      <source>init</source>
      <translation>初始化</translation>
    </message>
    <message>
      <source>inject</source>
      <translation>注入</translation>
    </message>
    <message>
      <source>beacon</source>
      <translation>信标</translation>
    </message>
    <message>
      <source>Low-and-slow APT</source>
      <translation>低速潜行 APT</translation>
    </message>
    <message>
      <source>establish</source>
      <translation>建立据点</translation>
    </message>
    <message>
      <source>persist</source>
      <translation>持久化</translation>
    </message>
    <message>
      <source>DDoS</source>
      <translation>DDoS</translation>
    </message>
    <message>
      <source>amplify</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>sustained</source>
      <translation>持续</translation>
    </message>
    <message>
      <source>peak</source>
      <translation>峰值</translation>
    </message>
    <message>
      <source>Quiet Network</source>
      <translation>平静的网络</translation>
    </message>
    <message>
      <source>Easy · false alarms only</source>
      <translation>简单 · 只考查误报</translation>
    </message>
    <message>
      <source>Scan</source>
      <translation>扫描</translation>
    </message>
    <message>
      <source>Flood</source>
      <translation>洪泛</translation>
    </message>
    <message>
      <source>Low and slow</source>
      <translation>低速潜行</translation>
    </message>
    <message>
      <source>Deceptive Waves</source>
      <translation>欺骗性攻击波</translation>
    </message>
    <message>
      <source>Expert · a retreat, then worse</source>
      <translation>专家 · 先佯退，再猛攻</translation>
    </message>
    <message>
      <source>Low and Slow</source>
      <translation>低速潜行</translation>
    </message>
    <message>
      <source>Hard · a stealthy rise</source>
      <translation>困难 · 悄然攀升</translation>
    </message>
    <message>
      <source>Volumetric DDoS Flood</source>
      <translation>大流量 DDoS 洪泛</translation>
    </message>
    <message>
      <source>Medium · a probe, then a flood</source>
      <translation>中等 · 先探测，后洪泛</translation>
    </message>
  </context>
  <context>
    <name>text</name>
    <message>
      <source>{} of {} tasks audited</source>
      <translation>已审核 {} / {} 个任务</translation>
    </message>
    <message>
      <source>Check that tasks separate good agents from bad ones</source>
      <translation>检查任务能否区分智能体的优劣</translation>
    </message>
    <message>
      <source>Print one JSON object instead of a table</source>
      <translation>输出一个 JSON 对象而不是表格</translation>
    </message>
    <message>
      <source>Store nothing in the history</source>
      <translation>不在历史中保存任何内容</translation>
    </message>
    <message>
      <source>A task's id or file; see netdojo tasks</source>
      <translation>任务的 ID 或文件；参见 netdojo tasks</translation>
    </message>
    <message>
      <source>Change a task parameter</source>
      <translation>修改任务参数</translation>
    </message>
    <message>
      <source>Threads to use; all cores by default</source>
      <translation>使用的线程数；默认使用所有核心</translation>
    </message>
    <message>
      <source>Numbers from the history, or ranges such as 3-7</source>
      <translation>历史中的编号，或 3-7 这样的范围</translation>
    </message>
    <message>
      <source>"{}" is not a run. Give numbers from "netdojo history", or ranges such as 3-7.</source>
      <translation>“{}”不是一次运行。请给出“netdojo history”中的编号，或 3-7 这样的范围。</translation>
    </message>
    <message>
      <source>Language models</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <source>Read API_BASE_URL, MODEL_NAME, API_KEY and the others from a file</source>
      <translation>从文件读取 API_BASE_URL、MODEL_NAME、API_KEY 等变量</translation>
    </message>
    <message>
      <source>Requests under way at once</source>
      <translation>同时进行的请求数</translation>
    </message>
    <message>
      <source>Seconds allowed for one reply</source>
      <translation>单次回复允许的秒数</translation>
    </message>
    <message>
      <source>Cap per server and run; 0 for none</source>
      <translation>每台服务器每次运行的上限；0 表示不限</translation>
    </message>
    <message>
      <source>Keep replies on disk, so that a rerun is free</source>
      <translation>将回复保存在磁盘上，重新运行时不再产生费用</translation>
    </message>
    <message>
      <source>Fail at the first fallback</source>
      <translation>首次回退即失败</translation>
    </message>
    <message>
      <source>Cannot write to standard output.</source>
      <translation>无法写入标准输出。</translation>
    </message>
    <message>
      <source>A comparison needs two graded runs, or one whose task has a pinned baseline.</source>
      <translation>比较需要两次有成绩的运行，或一次其任务已固定基线的运行。</translation>
    </message>
    <message>
      <source>Say which of some stored runs is better, and whether that is real</source>
      <translation>判断已保存的几次运行中哪次更好，以及差异是否可信</translation>
    </message>
    <message>
      <source>No runs. "netdojo run" adds some.</source>
      <translation>没有运行。可用“netdojo run”添加。</translation>
    </message>
    <message>
      <source>Deleted. For {} days, "netdojo history restore {}" undoes it.</source>
      <translation>已删除。{} 天内可用“netdojo history restore {}”撤销。</translation>
    </message>
    <message>
      <source>List, show and manage the stored runs</source>
      <translation>列出、显示和管理已保存的运行</translation>
    </message>
    <message>
      <source>List the runs, newest first</source>
      <translation>列出运行，最新的在前</translation>
    </message>
    <message>
      <source>Only runs with all these words</source>
      <translation>只列出包含所有这些词的运行</translation>
    </message>
    <message>
      <source>At most this many</source>
      <translation>最多列出的数量</translation>
    </message>
    <message>
      <source>Show runs in full</source>
      <translation>完整显示运行</translation>
    </message>
    <message>
      <source>Delete runs</source>
      <translation>删除运行</translation>
    </message>
    <message>
      <source>Bring deleted runs back</source>
      <translation>恢复已删除的运行</translation>
    </message>
    <message>
      <source>Make a run the baseline of its task</source>
      <translation>将运行设为其任务的基线</translation>
    </message>
    <message>
      <source>Make a run an ordinary one again</source>
      <translation>将运行恢复为普通运行</translation>
    </message>
    <message>
      <source>Change the label of runs</source>
      <translation>修改运行的标签</translation>
    </message>
    <message>
      <source>The new label</source>
      <translation>新标签</translation>
    </message>
    <message>
      <source>Change the note on runs</source>
      <translation>修改运行的备注</translation>
    </message>
    <message>
      <source>The new note</source>
      <translation>新备注</translation>
    </message>
    <message>
      <source>Write runs to a file for another history</source>
      <translation>将运行写入文件，供另一份历史使用</translation>
    </message>
    <message>
      <source>The file to write</source>
      <translation>要写入的文件</translation>
    </message>
    <message>
      <source>Add the runs of such a file</source>
      <translation>添加此类文件中的运行</translation>
    </message>
    <message>
      <source>The file to read</source>
      <translation>要读取的文件</translation>
    </message>
    <message>
      <source>Play the seeds that interrupted runs lack</source>
      <translation>补跑中断的运行所缺的种子</translation>
    </message>
    <message>
      <source>Write "{}" as FIELD=COLUMN. The fields are: {}.</source>
      <translation>请将“{}”写成 FIELD=COLUMN 的形式。字段有：{}。</translation>
    </message>
    <message>
      <source>field</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>import needs at least one FILE.</source>
      <translation>import 至少需要一个 FILE。</translation>
    </message>
    <message>
      <source>Stopped. Nothing was imported.</source>
      <translation>已停止。未导入任何内容。</translation>
    </message>
    <message>
      <source> reading</source>
      <translation> 正在读取</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>已导入</translation>
    </message>
    <message>
      <source>Turn flow logs into the task flows/NAME</source>
      <translation>将流日志转换为任务 flows/NAME</translation>
    </message>
    <message>
      <source>Flow logs, gzipped or not, with any ssl and dns logs of theirs</source>
      <translation>流日志（可经 gzip 压缩），以及配套的 ssl 和 dns 日志</translation>
    </message>
    <message>
      <source>The name of the import</source>
      <translation>导入数据的名称</translation>
    </message>
    <message>
      <source>Replace an import of that name</source>
      <translation>替换同名的导入数据</translation>
    </message>
    <message>
      <source>Delete the import of that name instead</source>
      <translation>改为删除该名称的导入数据</translation>
    </message>
    <message>
      <source>Seconds per tick when it is played as an IoT task</source>
      <translation>作为物联网任务回放时，每个时间步的秒数</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>映射</translation>
    </message>
    <message>
      <source>A saved mapping, a built-in format or a file</source>
      <translation>已保存的映射、内置格式或文件</translation>
    </message>
    <message>
      <source>s, ms, us or ns</source>
      <translation>s、ms、us 或 ns</translation>
    </message>
    <message>
      <source>The same, for times that are plain numbers</source>
      <translation>同上，用于纯数字形式的时间</translation>
    </message>
    <message>
      <source>day-first or month-first, for dates such as 3/7/2017</source>
      <translation>day-first 或 month-first，用于 3/7/2017 这样的日期</translation>
    </message>
    <message>
      <source>Count this label as {}</source>
      <translation>将此标签视为 {}</translation>
    </message>
    <message>
      <source>Keep the mapping, so that such files are recognised from now on</source>
      <translation>保存映射，以后即可识别此类文件</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Train, grade and compare network-defence agents.</source>
      <translation>训练、评测和比较网络防御智能体。</translation>
    </message>
    <message>
      <source>Commands</source>
      <translation>命令</translation>
    </message>
    <message>
      <source>Usage</source>
      <translation>用法</translation>
    </message>
    <message>
      <source>Arguments</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>REQUIRED</source>
      <translation>必需</translation>
    </message>
    <message>
      <source>Print this help</source>
      <translation>显示此帮助</translation>
    </message>
    <message>
      <source>Print the version</source>
      <translation>显示版本</translation>
    </message>
    <message>
      <source>redteam takes one task at a time.</source>
      <translation>redteam 一次只能处理一个任务。</translation>
    </message>
    <message>
      <source>The weak spots were saved, but their runs were not stored. {}</source>
      <translation>弱点已保存，但其运行未能保存。{}</translation>
    </message>
    <message>
      <source>{} was not written, since there is no weak spot to put in it.</source>
      <translation>没有可写入的弱点，因此未写入 {}。</translation>
    </message>
    <message>
      <source>Find the attacks that beat an agent, and train them away</source>
      <translation>找出能击败智能体的攻击，并通过训练加以抵御</translation>
    </message>
    <message>
      <source>The agent to attack</source>
      <translation>要攻击的智能体</translation>
    </message>
    <message>
      <source>Write the worst weak spot here, as a task</source>
      <translation>将最严重的弱点作为任务写入此处</translation>
    </message>
    <message>
      <source>Train against the attacks, and write the policy here</source>
      <translation>针对这些攻击进行训练，并将策略写入此处</translation>
    </message>
    <message>
      <source>Rounds of training and searching</source>
      <translation>训练与搜索的轮数</translation>
    </message>
    <message>
      <source>The seed of the search</source>
      <translation>搜索的种子</translation>
    </message>
    <message>
      <source>The seeds of the stored runs</source>
      <translation>所保存运行的种子</translation>
    </message>
    <message>
      <source>Write a report on stored runs</source>
      <translation>为已保存的运行生成报告</translation>
    </message>
    <message>
      <source>A .html, .pdf, .json, .csv or .md file</source>
      <translation>.html、.pdf、.json、.csv 或 .md 文件</translation>
    </message>
    <message>
      <source>About {}</source>
      <translation>关于 {}</translation>
    </message>
    <message>
      <source>{} To run without storing, add --no-history.</source>
      <translation>{}如需运行而不保存，请加上 --no-history。</translation>
    </message>
    <message>
      <source>{} on {}: {}</source>
      <translation>{}（任务：{}）：{}</translation>
    </message>
    <message>
      <source>"netdojo history resume {}" plays the rest.</source>
      <translation>可用“netdojo history resume {}”完成其余部分。</translation>
    </message>
    <message>
      <source>Not every run was stored. {}</source>
      <translation>部分运行未能保存。{}</translation>
    </message>
    <message>
      <source>Grade agents on tasks</source>
      <translation>在任务上为智能体评分</translation>
    </message>
    <message>
      <source>Numbers and ranges</source>
      <translation>数字和范围</translation>
    </message>
    <message>
      <source>Write a report; the extension chooses the format</source>
      <translation>生成报告；格式由扩展名决定</translation>
    </message>
    <message>
      <source>Write a line of JSON per decision</source>
      <translation>为每个决策写入一行 JSON</translation>
    </message>
    <message>
      <source>A name for these runs</source>
      <translation>这些运行的名称</translation>
    </message>
    <message>
      <source>Print the original projects' [START], [STEP] and [END] lines</source>
      <translation>输出原始项目的 [START]、[STEP] 和 [END] 行</translation>
    </message>
    <message>
      <source>A short trial: 3 seeds of 10 ticks</source>
      <translation>快速试运行：3 个种子，各 10 个时间步</translation>
    </message>
    <message>
      <source>Serving OpenEnv at {}. Ctrl-C stops it.</source>
      <translation>正在 {} 提供 OpenEnv 服务。按 Ctrl-C 停止。</translation>
    </message>
    <message>
      <source>Let outside agents play over OpenEnv</source>
      <translation>让外部智能体通过 OpenEnv 执行任务</translation>
    </message>
    <message>
      <source>The address to listen on; other than loopback it needs --token or --public</source>
      <translation>监听地址；非环回地址需要 --token 或 --public</translation>
    </message>
    <message>
      <source>0 takes any free one</source>
      <translation>0 表示任选一个空闲端口</translation>
    </message>
    <message>
      <source>A secret that clients must give</source>
      <translation>客户端必须提供的口令</translation>
    </message>
    <message>
      <source>Let anyone in who can reach the address</source>
      <translation>允许任何能访问该地址的人接入</translation>
    </message>
    <message>
      <source>Environments open at once</source>
      <translation>同时打开的环境数</translation>
    </message>
    <message>
      <source>After which a silent session is closed</source>
      <translation>会话空闲超过此时长即关闭</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>About</source>
      <translation>简介</translation>
    </message>
    <message>
      <source>Ticks</source>
      <translation>时间步数</translation>
    </message>
    <message>
      <source>Pass mark</source>
      <translation>及格线</translation>
    </message>
    <message>
      <source>List the tasks, or print one as a file</source>
      <translation>列出任务，或以文件形式输出某个任务</translation>
    </message>
    <message>
      <source>Print a task as a file that --task accepts</source>
      <translation>以 --task 可接受的文件形式输出任务</translation>
    </message>
    <message>
      <source>A task's id or file</source>
      <translation>任务的 ID 或文件</translation>
    </message>
    <message>
      <source>Change a parameter first</source>
      <translation>先修改参数</translation>
    </message>
    <message>
      <source>train needs --task, or --resume.</source>
      <translation>train 需要 --task 或 --resume。</translation>
    </message>
    <message>
      <source>The policy was saved, but its run was not stored. {}</source>
      <translation>策略已保存，但其运行未能保存。{}</translation>
    </message>
    <message>
      <source>Train a policy with PPO</source>
      <translation>用 PPO 训练策略</translation>
    </message>
    <message>
      <source>The policy file to write</source>
      <translation>要写入的策略文件</translation>
    </message>
    <message>
      <source>Decisions to learn from, rounded up to batches of {}</source>
      <translation>用于学习的决策数，按每批 {} 个向上取整</translation>
    </message>
    <message>
      <source>The training seed, or several such as 1-5, of which the best is kept</source>
      <translation>训练种子；也可给出多个（如 1-5），保留其中最好的</translation>
    </message>
    <message>
      <source>Go on with the training of this policy file</source>
      <translation>继续训练此策略文件</translation>
    </message>
    <message>
      <source>Advanced</source>
      <translation>高级</translation>
    </message>
    <message>
      <source>The widths of the hidden layers</source>
      <translation>各隐藏层的宽度</translation>
    </message>
    <message>
      <source>{} is required.</source>
      <translation>必须提供 {}。</translation>
    </message>
    <message>
      <source>{} needs a value.</source>
      <translation>{} 需要一个值。</translation>
    </message>
    <message>
      <source>{} can be given only once.</source>
      <translation>{} 只能指定一次。</translation>
    </message>
    <message>
      <source>{0} must be a number from {2} to {3}, not "{1}".</source>
      <translation>{0} 必须是 {2} 到 {3} 之间的数，而不是“{1}”。</translation>
    </message>
    <message>
      <source>{} cannot be "{}".</source>
      <translation>{} 不能是“{}”。</translation>
    </message>
    <message>
      <source>{} needs {}.</source>
      <translation>{} 需要与 {} 一起使用。</translation>
    </message>
    <message>
      <source>{} and {} cannot be given together.</source>
      <translation>{} 和 {} 不能同时指定。</translation>
    </message>
    <message>
      <source>Not understood: {}</source>
      <translation>无法识别：{}</translation>
    </message>
    <message>
      <source>Run with --help to see the options.</source>
      <translation>使用 --help 可查看各选项。</translation>
    </message>
    <message>
      <source>No episode is running. Reset first.</source>
      <translation>没有正在进行的回合。请先重置。</translation>
    </message>
    <message>
      <source>There must be one action or seed for each environment.</source>
      <translation>每个环境必须对应一个动作或种子。</translation>
    </message>
    <message>
      <source>The agent gave {} actions for {} observations.</source>
      <translation>智能体针对 {1} 个观测给出了 {0} 个动作。</translation>
    </message>
    <message>
      <source>{} has no labels, so there is no grade.</source>
      <translation>{} 没有标签，因此没有成绩。</translation>
    </message>
    <message>
      <source>Other machines could reach {}. Give --token, or --public to let anyone in.</source>
      <translation>其他计算机可能访问到 {}。请指定 --token，或用 --public 允许任何人接入。</translation>
    </message>
    <message>
      <source>"{}" is not an address such as 127.0.0.1 or 0.0.0.0.</source>
      <translation>“{}”不是 127.0.0.1 或 0.0.0.0 这样的地址。</translation>
    </message>
    <message>
      <source>Cannot listen on {} port {}: {}.</source>
      <translation>无法监听 {} 的端口 {}：{}。</translation>
    </message>
    <message>
      <source>agent</source>
      <translation>智能体</translation>
    </message>
    <message>
      <source>An outside agent cannot be played again, and only its first episodes' decisions are kept.</source>
      <translation>外部智能体无法重新运行，且只保留了其最初几个回合的决策。</translation>
    </message>
    <message>
      <source>The agent of this run is not the one that played it.</source>
      <translation>此运行的智能体并非当初执行它的那个。</translation>
    </message>
    <message>
      <source>"{}" could have a decimal comma or a thousands separator. Save the file with plain numbers.</source>
      <translation>“{}”中的逗号可能是小数点，也可能是千位分隔符。请用纯数字保存文件。</translation>
    </message>
    <message>
      <source>Start time</source>
      <translation>开始时间</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>持续时间</translation>
    </message>
    <message>
      <source>Source address</source>
      <translation>源地址</translation>
    </message>
    <message>
      <source>Destination address</source>
      <translation>目的地址</translation>
    </message>
    <message>
      <source>Source port</source>
      <translation>源端口</translation>
    </message>
    <message>
      <source>Destination port</source>
      <translation>目的端口</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>协议</translation>
    </message>
    <message>
      <source>Bytes sent</source>
      <translation>发送字节数</translation>
    </message>
    <message>
      <source>Bytes received</source>
      <translation>接收字节数</translation>
    </message>
    <message>
      <source>Bytes, both ways</source>
      <translation>双向字节数</translation>
    </message>
    <message>
      <source>Packets sent</source>
      <translation>发送包数</translation>
    </message>
    <message>
      <source>Packets received</source>
      <translation>接收包数</translation>
    </message>
    <message>
      <source>Packets, both ways</source>
      <translation>双向包数</translation>
    </message>
    <message>
      <source>Packet size variance</source>
      <translation>包大小方差</translation>
    </message>
    <message>
      <source>Mean packet gap</source>
      <translation>平均包间隔</translation>
    </message>
    <message>
      <source>Deviation of the gap</source>
      <translation>包间隔标准差</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Kind of attack</source>
      <translation>攻击类型</translation>
    </message>
    <message>
      <source>unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>mapping</source>
      <translation>映射</translation>
    </message>
    <message>
      <source>The file lacks these columns of the mapping: {}. It has: {}.</source>
      <translation>文件缺少映射中的以下列：{}。现有的列：{}。</translation>
    </message>
    <message>
      <source>This looks like a {} log, but lacks these columns: {}. Export it with them, or map the columns that it has.</source>
      <translation>这看起来是 {} 日志，但缺少以下列：{}。请在导出时包含这些列，或映射现有的列。</translation>
    </message>
    <message>
      <source>No known format has these columns: {}. Say what they mean in the import dialog, or with --map FIELD=COLUMN.</source>
      <translation>没有哪种已知格式包含这些列：{}。请在导入对话框中或用 --map FIELD=COLUMN 说明其含义。</translation>
    </message>
    <message>
      <source>label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>None of the labels is a usual word for benign: {}. Say which are benign, or that one is an attack.</source>
      <translation>这些标签都不是表示良性的常用词：{}。请指明哪些是良性，或指明其中某个是攻击。</translation>
    </message>
    <message>
      <source>There is a header, but no flow under it. {}</source>
      <translation>有表头，但下面没有流。{}</translation>
    </message>
    <message>
      <source>These logs hold TLS or DNS records, but no flows. Import them together with their conn log.</source>
      <translation>这些日志包含 TLS 或 DNS 记录，但没有流。请连同对应的 conn 日志一起导入。</translation>
    </message>
    <message>
      <source>The logs supply no feature. Map at least one column with bytes, packets, a duration, a port or a protocol.</source>
      <translation>日志未提供任何特征。请至少映射一列字节数、包数、持续时间、端口或协议。</translation>
    </message>
    <message>
      <source>kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>There is an import "{}" already. Choose another name, or replace it.</source>
      <translation>已有名为“{}”的导入数据。请换一个名称，或替换它。</translation>
    </message>
    <message>
      <source>import</source>
      <translation>导入数据</translation>
    </message>
    <message>
      <source>This JSON does not have an object on each line. Write the log as JSON lines, for example with "jq -c '.[]'".</source>
      <translation>此 JSON 并非每行一个对象。请将日志写成 JSON Lines 格式，例如使用“jq -c '.[]'”。</translation>
    </message>
    <message>
      <source>The file starts with nothing but empty lines.</source>
      <translation>文件开头全是空行。</translation>
    </message>
    <message>
      <source>A later header in the file lacks these columns: {}.</source>
      <translation>文件中靠后的某个表头缺少以下列：{}。</translation>
    </message>
    <message>
      <source>This is a packet capture. Turn it into flows first, for example with "zeek -r FILE", and import conn.log.</source>
      <translation>这是抓包文件。请先将其转换为流（例如使用“zeek -r FILE”），再导入 conn.log。</translation>
    </message>
    <message>
      <source>This is a spreadsheet or a zip archive. Save the sheet as CSV, or unpack the archive, and import that.</source>
      <translation>这是电子表格或 zip 压缩包。请将表格另存为 CSV 或解压后再导入。</translation>
    </message>
    <message>
      <source>This is UTF-16 text. Save it as UTF-8 and import that.</source>
      <translation>这是 UTF-16 文本。请另存为 UTF-8 后再导入。</translation>
    </message>
    <message>
      <source>This is not a text file. Export the flows as CSV or JSON lines and import that.</source>
      <translation>这不是文本文件。请将流导出为 CSV 或 JSON Lines 后再导入。</translation>
    </message>
    <message>
      <source>The file is empty. Check that it was written and copied whole.</source>
      <translation>文件为空。请检查它是否已完整写入和复制。</translation>
    </message>
    <message>
      <source>A line is longer than the limit of {} MB. Check that this is a flow log with a flow per line, and that no quote is left open.</source>
      <translation>某一行超过了 {} MB 的上限。请确认这是每行一条流的流日志，且没有未闭合的引号。</translation>
    </message>
    <message>
      <source>The file is cut off in the middle of a row. Copy it again, or remove its last line.</source>
      <translation>文件在某一行中间被截断。请重新复制，或删除最后一行。</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>文件不存在。</translation>
    </message>
    <message>
      <source>Cannot read the file: {}.</source>
      <translation>无法读取文件：{}。</translation>
    </message>
    <message>
      <source>The first line is longer than the limit of {} kB. Check that this is a flow log with a flow per line.</source>
      <translation>第一行超过了 {} kB 的上限。请确认这是每行一条流的流日志。</translation>
    </message>
    <message>
      <source>The gzip stream is cut off or damaged. Copy the file again.</source>
      <translation>gzip 数据被截断或已损坏。请重新复制文件。</translation>
    </message>
    <message>
      <source>The gzip stream unpacks to more than the limit of {} times its size. If it really is a log, unpack it first.</source>
      <translation>gzip 数据解压后超过了原大小 {} 倍的上限。如果它确实是日志，请先解压。</translation>
    </message>
    <message>
      <source>The logs have more than the limit of {} rows. Import a part of them.</source>
      <translation>日志超过了 {} 行的上限。请只导入一部分。</translation>
    </message>
    <message>
      <source>The label column has more than {} different values, such as "{}". Check that it is the right column.</source>
      <translation>标签列有 {} 个以上的不同值，例如“{}”。请确认所选的列是否正确。</translation>
    </message>
    <message>
      <source>The dates are neither all day first nor all month first. Write them as 2017-07-03, or check the date order.</source>
      <translation>日期既不全是日在前，也不全是月在前。请写成 2017-07-03 的形式，或检查日期顺序。</translation>
    </message>
    <message>
      <source>The dates could be day first or month first. Say which, with the date order of the mapping or --date-order.</source>
      <translation>日期可能是日在前，也可能是月在前。请通过映射的日期顺序或 --date-order 指明。</translation>
    </message>
    <message>
      <source>"{}" could have a decimal point or a thousands separator. Save the file with plain numbers.</source>
      <translation>“{}”中的点可能是小数点，也可能是千位分隔符。请用纯数字保存文件。</translation>
    </message>
    <message>
      <source>Most values of the column "{}" cannot be read as {}, such as "{}". Check the mapping and its units.</source>
      <translation>“{}”列的大多数值无法读作 {}，例如“{}”。请检查映射及其单位。</translation>
    </message>
    <message>
      <source>Another program has kept it locked for a minute. Close that program and try again.</source>
      <translation>另一个程序已将其锁定一分钟。请关闭该程序后重试。</translation>
    </message>
    <message>
      <source>The file or its folder is read-only or cannot be opened. Change its permissions, or set NETDOJO_HOME to another folder.</source>
      <translation>文件或其所在文件夹为只读或无法打开。请修改权限，或将 NETDOJO_HOME 设为其他文件夹。</translation>
    </message>
    <message>
      <source>The disk is full or failing. Free some space and try again.</source>
      <translation>磁盘已满或出现故障。请释放一些空间后重试。</translation>
    </message>
    <message>
      <source>The file is damaged, and has been left as it is. Restore it from a backup, or move it away to start a new history.</source>
      <translation>文件已损坏，未对其做任何改动。请从备份恢复，或将其移走以新建历史。</translation>
    </message>
    <message>
      <source>Cannot use the history {}. {}</source>
      <translation>无法使用历史 {}。{}</translation>
    </message>
    <message>
      <source>It is another program's database. Move it away to start a new history.</source>
      <translation>它是另一个程序的数据库。请将其移走以新建历史。</translation>
    </message>
    <message>
      <source>It has version {}, and this NetDojo reads up to version {}. Update NetDojo.</source>
      <translation>它的版本为 {}，而此 NetDojo 最高只能读取版本 {}。请更新 NetDojo。</translation>
    </message>
    <message>
      <source>There is no run {}. "netdojo history" lists the runs.</source>
      <translation>运行 {} 不存在。可用“netdojo history”列出运行。</translation>
    </message>
    <message>
      <source>Run {}</source>
      <translation>运行 {}</translation>
    </message>
    <message>
      <source>The stored run is damaged.</source>
      <translation>保存的运行已损坏。</translation>
    </message>
    <message>
      <source>These runs are more than the limit of {} MB in one file. Export fewer at a time.</source>
      <translation>这些运行超过了单个文件 {} MB 的上限。请每次少导出一些。</translation>
    </message>
    <message>
      <source>This run is being played already.</source>
      <translation>此运行已在进行中。</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Agent</source>
      <translation>智能体</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95% 区间</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>开始时间</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>{} of {}</source>
      <translation>{} / {}</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>{} It said: {}</source>
      <translation>{}返回的内容：{}</translation>
    </message>
    <message>
      <source>It works: the model chose {} in {}.</source>
      <translation>连接正常：模型选择了 {}，用时 {}。</translation>
    </message>
    <message>
      <source>The server answered with {}, not {}.</source>
      <translation>服务器使用的模型是 {}，而不是 {}。</translation>
    </message>
    <message>
      <source>The server needed these changes: {}.</source>
      <translation>为适配服务器做了以下调整：{}。</translation>
    </message>
    <message>
      <source>The server's reply is not a list of models. Check the address.</source>
      <translation>服务器的回复不是模型列表。请检查地址。</translation>
    </message>
    <message>
      <source>The API key holds a space, a line break or another character that no key has.</source>
      <translation>API 密钥中含有空格、换行或其他不应出现在密钥中的字符。</translation>
    </message>
    <message>
      <source>Strict mode stopped at the first fallback. {} {}</source>
      <translation>严格模式在首次回退时停止了运行。{}{}</translation>
    </message>
    <message>
      <source>Name the model to use at {}.</source>
      <translation>请指定要在 {} 上使用的模型。</translation>
    </message>
    <message>
      <source>Line {} is not of the form NAME=VALUE.</source>
      <translation>第 {} 行不是 NAME=VALUE 的形式。</translation>
    </message>
    <message>
      <source>The server's address must look like https://example.org/v1 or localhost:11434.</source>
      <translation>服务器地址必须形如 https://example.org/v1 或 localhost:11434。</translation>
    </message>
    <message>
      <source>The server's address must not hold a password or a query, because addresses are stored with results. Give the key separately.</source>
      <translation>服务器地址不能包含密码或查询参数，因为地址会随结果一起保存。请单独提供密钥。</translation>
    </message>
    <message>
      <source>API_BASE_URL is set, so MODEL_NAME must name the model to use there.</source>
      <translation>已设置 API_BASE_URL，因此必须用 MODEL_NAME 指定要使用的模型。</translation>
    </message>
    <message>
      <source>A language-model agent needs an endpoint or Ollama.</source>
      <translation>语言模型智能体需要一个端点或 Ollama。</translation>
    </message>
    <message>
      <source>last resort</source>
      <translation>兜底方案</translation>
    </message>
    <message>
      <source>A placeholder in the prompt is not closed.</source>
      <translation>提示词中有未闭合的占位符。</translation>
    </message>
    <message>
      <source>placeholder</source>
      <translation>占位符</translation>
    </message>
    <message>
      <source>Reached the cap of {} calls to {}. Raise the cap to go on.</source>
      <translation>对 {1} 的调用已达到 {0} 次的上限。请提高上限以继续。</translation>
    </message>
    <message>
      <source>Reached the cap of {} tokens for {}. Raise the cap to go on.</source>
      <translation>{1} 的用量已达到 {0} 个 token 的上限。请提高上限以继续。</translation>
    </message>
    <message>
      <source>A language model cannot be hardened. Choose rules or a policy.</source>
      <translation>语言模型无法加固。请选择规则或策略。</translation>
    </message>
    <message>
      <source>A search would take millions of calls to a language model, so it is graded on saved weak spots, and {} has none yet. First search against the heuristic or a policy.</source>
      <translation>搜索需要调用语言模型数百万次，因此改用已保存的弱点为其评分，而 {} 还没有弱点。请先针对启发式或某个策略进行搜索。</translation>
    </message>
    <message>
      <source>The weak spot and the hardened policy need a file each.</source>
      <translation>弱点和加固后的策略需要各用一个文件。</translation>
    </message>
    <message>
      <source>Red team</source>
      <translation>红队</translation>
    </message>
    <message>
      <source>Audit of {}</source>
      <translation>{} 的审核</translation>
    </message>
    <message>
      <source>✓ Fair</source>
      <translation>✓ 公平</translation>
    </message>
    <message>
      <source>✕ Not fair</source>
      <translation>✕ 不公平</translation>
    </message>
    <message>
      <source>Policies</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Passes</source>
      <translation>通过率</translation>
    </message>
    <message>
      <source>Reward</source>
      <translation>奖励</translation>
    </message>
    <message>
      <source>Each feature alone</source>
      <translation>各特征单独的表现</translation>
    </message>
    <message>
      <source>0.5 is chance</source>
      <translation>0.5 相当于随机猜测</translation>
    </message>
    <message>
      <source>AUC</source>
      <translation>AUC</translation>
    </message>
    <message>
      <source>Audit</source>
      <translation>审核</translation>
    </message>
    <message>
      <source>95% interval of the difference {}</source>
      <translation>差值的 95% 区间为 {}</translation>
    </message>
    <message>
      <source>{} · same seeds · ahead in {} of {} episodes</source>
      <translation>{0} · 种子相同 · 在 {2} 个回合中领先 {1} 个</translation>
    </message>
    <message>
      <source>{} · not paired, because the seeds differ</source>
      <translation>{} · 种子不同，未配对</translation>
    </message>
    <message>
      <source>Lead of {}</source>
      <translation>{} 的领先幅度</translation>
    </message>
    <message>
      <source>Over</source>
      <translation>对比对象</translation>
    </message>
    <message>
      <source>Difference</source>
      <translation>差值</translation>
    </message>
    <message>
      <source>Chance of a better episode</source>
      <translation>单回合胜出概率</translation>
    </message>
    <message>
      <source>clear</source>
      <translation>差异显著</translation>
    </message>
    <message>
      <source>cannot tell</source>
      <translation>无法区分</translation>
    </message>
    <message>
      <source>Mean of the tasks</source>
      <translation>各任务平均</translation>
    </message>
    <message>
      <source>{}, not paired</source>
      <translation>{}，未配对</translation>
    </message>
    <message>
      <source>Score by task</source>
      <translation>各任务得分</translation>
    </message>
    <message>
      <source>Trained on, against graded on</source>
      <translation>训练任务与评分任务对照</translation>
    </message>
    <message>
      <source>score, and F1 in brackets; ● marks a task that it was trained on</source>
      <translation>得分，括号内为 F1；● 表示训练时用过的任务</translation>
    </message>
    <message>
      <source>Policy</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Trained on</source>
      <translation>训练任务</translation>
    </message>
    <message>
      <source>Spread over seeds</source>
      <translation>各种子上的分布</translation>
    </message>
    <message>
      <source>Interquartile mean</source>
      <translation>四分位均值</translation>
    </message>
    <message>
      <source>Worst score</source>
      <translation>最差得分</translation>
    </message>
    <message>
      <source>Its seed</source>
      <translation>对应种子</translation>
    </message>
    <message>
      <source>These runs have no task in common, so none can be called better</source>
      <translation>这些运行没有共同的任务，无法判断孰优孰劣</translation>
    </message>
    <message>
      <source>Scores can be compared only on the same version of the same task.</source>
      <translation>只有同一任务的同一版本上的得分才能比较。</translation>
    </message>
    <message>
      <source>{} tasks</source>
      <translation>{} 个任务</translation>
    </message>
    <message>
      <source>One seed cannot tell {} from {} on {}</source>
      <translation>仅凭一个种子无法区分 {} 与 {} 在 {} 上的优劣</translation>
    </message>
    <message>
      <source>They differ by {}. Run more seeds to learn whether that is luck.</source>
      <translation>两者相差 {}。请运行更多种子，以判断这是否出于偶然。</translation>
    </message>
    <message>
      <source>{} beats {} on {} by {}</source>
      <translation>{0} 在 {2} 上比 {1} 高 {3}</translation>
    </message>
    <message>
      <source>Cannot tell {} from {} on {}</source>
      <translation>无法区分 {} 与 {} 在 {} 上的优劣</translation>
    </message>
    <message>
      <source>Comparison</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>△ Includes fallbacks</source>
      <translation>△ 含回退</translation>
    </message>
    <message>
      <source>By scenario</source>
      <translation>按场景</translation>
    </message>
    <message>
      <source>By attack phase</source>
      <translation>按攻击阶段</translation>
    </message>
    <message>
      <source>✕ Missed attack</source>
      <translation>✕ 漏报</translation>
    </message>
    <message>
      <source>✕ False alarm</source>
      <translation>✕ 误报</translation>
    </message>
    <message>
      <source>✓ Right</source>
      <translation>✓ 正确</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>{} came too late.</source>
      <translation>{} 来得太迟。</translation>
    </message>
    <message>
      <source>{} was not possible, so {} was played.</source>
      <translation>无法执行 {}，因此改为执行 {}。</translation>
    </message>
    <message>
      <source>Action probabilities</source>
      <translation>动作概率</translation>
    </message>
    <message>
      <source>{} ms · tokens: {} in, {} out · attempts: {}</source>
      <translation>{} 毫秒 · token：输入 {}，输出 {} · 尝试次数：{}</translation>
    </message>
    <message>
      <source>From the reply cache</source>
      <translation>来自回复缓存</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>提示词</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>What the agent saw</source>
      <translation>智能体看到的内容</translation>
    </message>
    <message>
      <source>never arrived</source>
      <translation>未到达</translation>
    </message>
    <message>
      <source>Tick {}</source>
      <translation>时间步 {}</translation>
    </message>
    <message>
      <source>This agent's earlier actions kept this traffic from being sent.</source>
      <translation>由于此智能体先前的动作，这部分流量没有发出。</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>report format</source>
      <translation>报告格式</translation>
    </message>
    <message>
      <source>NetDojo report</source>
      <translation>NetDojo 报告</translation>
    </message>
    <message>
      <source>NetDojo {} · run on {}</source>
      <translation>NetDojo {} · 运行于 {}</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>已标记</translation>
    </message>
    <message>
      <source>the first {} of {}; a CSV report has them all</source>
      <translation>前 {} 条，共 {} 条；CSV 报告包含全部内容</translation>
    </message>
    <message>
      <source>at least {}</source>
      <translation>至少 {}</translation>
    </message>
    <message>
      <source>at most {}</source>
      <translation>至多 {}</translation>
    </message>
    <message>
      <source>{} is {} and must be {}.</source>
      <translation>{}为 {}，要求{}。</translation>
    </message>
    <message>
      <source>The score reaches the pass mark of {}, and every limit holds.</source>
      <translation>得分达到及格线 {}，且满足所有限值。</translation>
    </message>
    <message>
      <source>Requirements</source>
      <translation>要求</translation>
    </message>
    <message>
      <source>judged on the mean of the seeds</source>
      <translation>按各种子的平均值判断</translation>
    </message>
    <message>
      <source>Needed</source>
      <translation>要求值</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>实测值</translation>
    </message>
    <message>
      <source>✓ Met</source>
      <translation>✓ 达标</translation>
    </message>
    <message>
      <source>✕ Missed</source>
      <translation>✕ 未达标</translation>
    </message>
    <message>
      <source>Score components</source>
      <translation>得分构成</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>分值</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>混淆矩阵</translation>
    </message>
    <message>
      <source>final actions over all seeds</source>
      <translation>所有种子上的最终动作</translation>
    </message>
    <message>
      <source>Benign</source>
      <translation>良性</translation>
    </message>
    <message>
      <source>Malicious</source>
      <translation>恶意</translation>
    </message>
    <message>
      <source>Who decided, and why</source>
      <translation>决策者及原因</translation>
    </message>
    <message>
      <source>Decisions</source>
      <translation>决策数</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>Model servers</source>
      <translation>模型服务器</translation>
    </message>
    <message>
      <source>Answered by {}</source>
      <translation>由 {} 回答</translation>
    </message>
    <message>
      <source>Taken from the reply cache</source>
      <translation>取自回复缓存</translation>
    </message>
    <message>
      <source>The flagged flows cannot be listed</source>
      <translation>无法列出已标记的流</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>统计</translation>
    </message>
    <message>
      <source>rates over all blocks together; counts per block</source>
      <translation>比率按所有数据块合并计算；计数按每个数据块计算</translation>
    </message>
    <message>
      <source>means per episode</source>
      <translation>每回合平均值</translation>
    </message>
    <message>
      <source>{} on {}</source>
      <translation>{}（任务：{}）</translation>
    </message>
    <message>
      <source>Only {} of {} were played.</source>
      <translation>计划的 {1}中只完成了 {0} 个。</translation>
    </message>
    <message>
      <source>{} flags {} of {} on {}</source>
      <translation>{0} 在 {3} 上标记了 {2} 个中的 {1} 个</translation>
    </message>
    <message>
      <source>The log has no labels, so there is no grade.</source>
      <translation>日志没有标签，因此没有成绩。</translation>
    </message>
    <message>
      <source>{} scores {} on {}</source>
      <translation>{0} 在 {2} 上得分 {1}</translation>
    </message>
    <message>
      <source>95% interval {} over {}, of which {} pass.</source>
      <translation>95% 区间为 {}，共 {}，其中 {} 个通过。</translation>
    </message>
    <message>
      <source>One seed gives no interval. Run more seeds before you rely on this score.</source>
      <translation>只有一个种子，无法给出区间。请先运行更多种子，再采信此得分。</translation>
    </message>
    <message>
      <source>About this traffic</source>
      <translation>关于此流量</translation>
    </message>
    <message>
      <source>Reproduce</source>
      <translation>复现</translation>
    </message>
    <message>
      <source>Simulator version {}, task {} with hash {}.</source>
      <translation>模拟器版本 {}，任务 {}，哈希 {}。</translation>
    </message>
    <message>
      <source>{} flows, read as {}</source>
      <translation>{} 条流，按 {} 格式读取</translation>
    </message>
    <message>
      <source>There are no labels, so agents will give verdicts and get no grade.</source>
      <translation>没有标签，因此智能体将只给出判定，没有成绩。</translation>
    </message>
    <message>
      <source>The first 70% will train and the last 30% grade. {} of those repeat a training flow's features.</source>
      <translation>前 70% 将用于训练，后 30% 用于评分。后者中有 {} 与某条训练流的特征相同。</translation>
    </message>
    <message>
      <source>There are no times, so a random 30% will grade. {} of those repeat a training flow's features.</source>
      <translation>没有时间信息，因此将随机抽取 30% 用于评分。其中有 {} 与某条训练流的特征相同。</translation>
    </message>
    <message>
      <source>{} cells could not be read, and count as missing.</source>
      <translation>{} 个单元格无法读取，按缺失处理。</translation>
    </message>
    <message>
      <source>Class balance</source>
      <translation>类别分布</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>无标签</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <source>{} of {} features</source>
      <translation>{} / {} 个特征</translation>
    </message>
    <message>
      <source>Supplied: {}.</source>
      <translation>已提供：{}。</translation>
    </message>
    <message>
      <source>Unavailable: {}.</source>
      <translation>不可用：{}。</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Found no weak spot of {} on {}</source>
      <translation>未发现 {} 在 {} 上的弱点</translation>
    </message>
    <message>
      <source>{} falls from {} to {} on {}</source>
      <translation>{0} 在 {3} 上从 {1} 降至 {2}</translation>
    </message>
    <message>
      <source>Measured on {} that the search never played. Disguises add up to {:.0f}% at most, each attack does at least {:.0f}% of the usual harm to an undefended network, and the oracle passes it.</source>
      <translation>在搜索从未用过的 {}上测得。伪装程度合计不超过 {:.0f}%，每种攻击对无防御网络造成的危害至少为平常的 {:.0f}%，且先知都能通过。</translation>
    </message>
    <message>
      <source>Stopped early</source>
      <translation>已提前停止</translation>
    </message>
    <message>
      <source>Weak spot {} costs {}</source>
      <translation>弱点 {} 使成绩下降 {}</translation>
    </message>
    <message>
      <source>95% interval of the loss {}. Saved as the task {}.</source>
      <translation>降幅的 95% 区间为 {}。已保存为任务 {}。</translation>
    </message>
    <message>
      <source>Hardened, and saved as {}</source>
      <translation>已加固，并保存为 {}</translation>
    </message>
    <message>
      <source>It is the policy of round {} of {}.</source>
      <translation>这是第 {} 轮（共 {} 轮）的策略。</translation>
    </message>
    <message>
      <source>Its usual grade is {}, against {} before. A new search takes {} off it, against {} before.</source>
      <translation>其常规成绩为 {}，加固前为 {}。重新搜索可使其下降 {}，加固前为 {}。</translation>
    </message>
    <message>
      <source>Its worst weak spot is {}. {}</source>
      <translation>其最严重的弱点是 {}。{}</translation>
    </message>
    <message>
      <source>Searching</source>
      <translation>正在搜索</translation>
    </message>
    <message>
      <source>Search {}, generation {}: lowest grade {}</source>
      <translation>第 {} 次搜索，第 {} 代：最低成绩 {}</translation>
    </message>
    <message>
      <source>Hardening, round {}</source>
      <translation>正在加固，第 {} 轮</translation>
    </message>
    <message>
      <source>Searching against the hardened policy</source>
      <translation>正在针对加固后的策略搜索</translation>
    </message>
    <message>
      <source>Grading on the weak spots</source>
      <translation>正在弱点上评分</translation>
    </message>
    <message>
      <source>Hardening</source>
      <translation>加固</translation>
    </message>
    <message>
      <source>on validation seeds</source>
      <translation>基于验证种子</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>轮</translation>
    </message>
    <message>
      <source>Usual</source>
      <translation>常规</translation>
    </message>
    <message>
      <source>Worst case</source>
      <translation>最坏情况</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>the lowest grade of each generation, on the search's own seeds</source>
      <translation>每一代的最低成绩，基于搜索自用的种子</translation>
    </message>
    <message>
      <source>Generation</source>
      <translation>代</translation>
    </message>
    <message>
      <source>Search {}</source>
      <translation>搜索 {}</translation>
    </message>
    <message>
      <source>{} was graded on the saved weak spots of {}</source>
      <translation>已在 {1} 的已保存弱点上为 {0} 评分</translation>
    </message>
    <message>
      <source>A search against a language model would take millions of calls.</source>
      <translation>针对语言模型的搜索需要数百万次调用。</translation>
    </message>
    <message>
      <source>Tick</source>
      <translation>时间步</translation>
    </message>
    <message>
      <source>Cumulative reward</source>
      <translation>累计奖励</translation>
    </message>
    <message>
      <source>mean and 95% band over {}</source>
      <translation>{}的平均值和 95% 区间带</translation>
    </message>
    <message>
      <source>mean, 95% interval and single seeds</source>
      <translation>平均值、95% 区间和各个种子</translation>
    </message>
    <message>
      <source>pass mark</source>
      <translation>及格线</translation>
    </message>
    <message>
      <source>best blind</source>
      <translation>最佳盲策略</translation>
    </message>
    <message>
      <source>oracle</source>
      <translation>先知</translation>
    </message>
    <message>
      <source>seed {}</source>
      <translation>种子 {}</translation>
    </message>
    <message>
      <source>seeds</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>simulator version</source>
      <translation>模拟器版本</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Blind</source>
      <translation>盲策略</translation>
    </message>
    <message>
      <source>Oracle</source>
      <translation>先知</translation>
    </message>
    <message>
      <source>Seeds passed</source>
      <translation>通过的种子</translation>
    </message>
    <message>
      <source>share of decisions that were right</source>
      <translation>正确决策的占比</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>开销</translation>
    </message>
    <message>
      <source>Time each</source>
      <translation>单次用时</translation>
    </message>
    <message>
      <source>Calls</source>
      <translation>调用次数</translation>
    </message>
    <message>
      <source>Wait per call</source>
      <translation>单次调用等待</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>token 数</translation>
    </message>
    <message>
      <source>Settings that differ</source>
      <translation>不同的设置</translation>
    </message>
    <message>
      <source>the first {} of {}</source>
      <translation>前 {} 项，共 {} 项</translation>
    </message>
    <message>
      <source>{}, version {}</source>
      <translation>{}，版本 {}</translation>
    </message>
    <message>
      <source>{} (run {})</source>
      <translation>{}（运行 {}）</translation>
    </message>
    <message>
      <source>Million steps</source>
      <translation>百万步</translation>
    </message>
    <message>
      <source>What it relies on</source>
      <translation>依赖的特征</translation>
    </message>
    <message>
      <source>decisions that change when one feature is shuffled</source>
      <translation>打乱某一特征后发生改变的决策</translation>
    </message>
    <message>
      <source>Grade in training</source>
      <translation>训练中的成绩</translation>
    </message>
    <message>
      <source>on validation seeds; mean and range of {} training seeds</source>
      <translation>基于验证种子；{} 个训练种子的平均值和范围</translation>
    </message>
    <message>
      <source>Heuristic</source>
      <translation>启发式</translation>
    </message>
    <message>
      <source>Entropy</source>
      <translation>熵</translation>
    </message>
    <message>
      <source>Nats</source>
      <translation>奈特</translation>
    </message>
    <message>
      <source>Losses</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>1,000/s</source>
      <translation>千/秒</translation>
    </message>
    <message>
      <source>per decision</source>
      <translation>每个决策</translation>
    </message>
    <message>
      <source>of its choices</source>
      <translation>动作选择</translation>
    </message>
    <message>
      <source>critic</source>
      <translation>价值网络</translation>
    </message>
    <message>
      <source>actor</source>
      <translation>策略网络</translation>
    </message>
    <message>
      <source>steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>PPO on {}. This is the best checkpoint by validation grade: {} after {} steps of training seed {}.</source>
      <translation>在 {0} 上进行 PPO 训练。这是验证成绩最好的检查点：训练种子 {3} 在 {2} 步后达到 {1}。</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>正在启动…</translation>
    </message>
    <message>
      <source>best grade {} (heuristic {}) · {} steps/s · about {} left</source>
      <translation>最佳成绩 {}（启发式 {}）· {} 步/秒 · 约剩 {}</translation>
    </message>
    <message>
      <source>The policy could not be graded</source>
      <translation>无法为策略评分</translation>
    </message>
    <message>
      <source>Trained for {} steps in {}. The best checkpoint is the agent "{}".</source>
      <translation>已训练 {} 步，用时 {}。最佳检查点即智能体“{}”。</translation>
    </message>
    <message>
      <source>! Diverged</source>
      <translation>! 已发散</translation>
    </message>
    <message>
      <source>Training diverged, and the last good checkpoint was kept. Try a lower learning rate.</source>
      <translation>训练发散，已保留最后一个正常的检查点。请尝试降低学习率。</translation>
    </message>
    <message>
      <source>■ Stopped</source>
      <translation>■ 已停止</translation>
    </message>
    <message>
      <source>Stopped at {}. Resuming gives the same policy as never having stopped.</source>
      <translation>已在 {} 处停止。继续训练得到的策略与从未停止时相同。</translation>
    </message>
    <message>
      <source>no interval</source>
      <translation>无区间</translation>
    </message>
    <message>
      <source>{} to {}</source>
      <translation>{} 至 {}</translation>
    </message>
    <message>
      <source>{:.3g} µs</source>
      <translation>{:.3g} 微秒</translation>
    </message>
    <message>
      <source>{:.3g} ms</source>
      <translation>{:.3g} 毫秒</translation>
    </message>
    <message>
      <source>{:.2g} s</source>
      <translation>{:.2g} 秒</translation>
    </message>
    <message>
      <source>{:.0f} min</source>
      <translation>{:.0f} 分钟</translation>
    </message>
    <message>
      <source>{:.1f} h</source>
      <translation>{:.1f} 小时</translation>
    </message>
    <message>
      <source>1 episode</source>
      <translation>1 个回合</translation>
    </message>
    <message>
      <source>{} episodes</source>
      <translation>{} 个回合</translation>
    </message>
    <message>
      <source>1 seed</source>
      <translation>1 个种子</translation>
    </message>
    <message>
      <source>{} seeds</source>
      <translation>{} 个种子</translation>
    </message>
    <message>
      <source>1 block</source>
      <translation>1 个数据块</translation>
    </message>
    <message>
      <source>{} blocks</source>
      <translation>{} 个数据块</translation>
    </message>
    <message>
      <source>Queued</source>
      <translation>排队中</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>运行中</translation>
    </message>
    <message>
      <source>! Error</source>
      <translation>! 错误</translation>
    </message>
    <message>
      <source>△ {} fallback</source>
      <translation>△ {} 回退</translation>
    </message>
    <message>
      <source>No grade</source>
      <translation>无成绩</translation>
    </message>
    <message>
      <source>✓ Pass</source>
      <translation>✓ 通过</translation>
    </message>
    <message>
      <source>✕ Fail</source>
      <translation>✕ 未通过</translation>
    </message>
    <message>
      <source>About {} model calls and {} tokens: {} at {} a call.</source>
      <translation>约 {} 次模型调用、{} 个 token：需要 {}（按每次调用 {}计）。</translation>
    </message>
    <message>
      <source>{} That is above the cap, where the run will stop.</source>
      <translation>{}这超过了上限，运行将在达到上限时停止。</translation>
    </message>
    <message>
      <source>under a second</source>
      <translation>不到 1 秒</translation>
    </message>
    <message>
      <source>about {}</source>
      <translation>约 {}</translation>
    </message>
    <message>
      <source>{} of {} episodes</source>
      <translation>{} / {} 个回合</translation>
    </message>
    <message>
      <source>{} · {} model calls</source>
      <translation>{} · {} 次模型调用</translation>
    </message>
    <message>
      <source>{} · about {} left</source>
      <translation>{} · 约剩 {}</translation>
    </message>
    <message>
      <source>Degraded: a fallback made {} of the decisions, so this is not the grade of {}. {}</source>
      <translation>已降级：{} 的决策由回退方案做出，因此这不是 {} 的成绩。{}</translation>
    </message>
    <message>
      <source>The best blind policy ({}) scores {} and the oracle {}, on {}.</source>
      <translation>在 {3}上，最佳盲策略（{0}）得分 {1}，先知得分 {2}。</translation>
    </message>
    <message>
      <source>Usual and worst case</source>
      <translation>常规与最坏情况</translation>
    </message>
    <message>
      <source>the lowest score over the weak spots that each agent played</source>
      <translation>各智能体在其运行过的弱点上的最低得分</translation>
    </message>
    <message>
      <source>Worst on</source>
      <translation>最差任务</translation>
    </message>
    <message>
      <source>Weak spots</source>
      <translation>弱点</translation>
    </message>
    <message>
      <source>The decisions of this seed were not kept, and a model is never asked again just to show them.</source>
      <translation>此种子的决策未保留，且不会仅为显示决策而再次请求模型。</translation>
    </message>
    <message>
      <source>Playing this seed again does not give the episode that was graded, so it is not shown.</source>
      <translation>重新运行此种子得到的回合与评分时的不同，因此不予显示。</translation>
    </message>
    <message>
      <source>status</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>The run was played by version {} of the simulator, and this is version {}, whose episodes differ.</source>
      <translation>此运行使用的模拟器版本为 {}，当前版本为 {}，两者生成的回合不同。</translation>
    </message>
    <message>
      <source>The task of this run is not the one that it was played on.</source>
      <translation>此运行的任务并非当初使用的那个。</translation>
    </message>
    <message>
      <source>A run needs at least one task and one agent.</source>
      <translation>一次运行至少需要一个任务和一个智能体。</translation>
    </message>
    <message>
      <source>It has played all of its seeds.</source>
      <translation>它已完成所有种子。</translation>
    </message>
    <message>
      <source>Cannot write {}: {}.</source>
      <translation>无法写入 {}：{}。</translation>
    </message>
    <message>
      <source>Cannot create the folder {}: {}.</source>
      <translation>无法创建文件夹 {}：{}。</translation>
    </message>
    <message>
      <source>"{}" is a built-in name. Choose another.</source>
      <translation>“{}”是内置名称。请换一个。</translation>
    </message>
    <message>
      <source>"{}" cannot be a name. Use up to 64 letters and digits, with spaces, dots or hyphens between them.</source>
      <translation>“{}”不能用作名称。请使用最多 64 个字母和数字，中间可以有空格、点或连字符。</translation>
    </message>
    <message>
      <source>The file holds a policy, but not the state that its training needs to go on.</source>
      <translation>文件中有策略，但没有继续训练所需的状态。</translation>
    </message>
    <message>
      <source>Resuming keeps the settings and seeds of the file. It was trained as: {}</source>
      <translation>继续训练会沿用文件中的设置和种子。当初的训练命令为：{}</translation>
    </message>
    <message>
      <source>The steps cannot change, since some of the training seeds have ended.</source>
      <translation>部分训练种子已经结束，因此不能修改步数。</translation>
    </message>
    <message>
      <source>The name "{}" is taken. Choose another.</source>
      <translation>名称“{}”已被占用。请换一个。</translation>
    </message>
    <message>
      <source>{} was trained on other tasks, or on other versions of these.</source>
      <translation>{} 是在其他任务或这些任务的其他版本上训练的。</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Save chart…</source>
      <translation>保存图表…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>保存图表</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
      <source>SVG drawing (*.svg)</source>
      <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
      <source>CSV table (*.csv)</source>
      <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
      <source>chart format</source>
      <translation>图表格式</translation>
    </message>
    <message>
      <source>Truth</source>
      <translation>真实情况</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Missed attacks</source>
      <translation>漏报</translation>
    </message>
    <message>
      <source>False alarms</source>
      <translation>误报</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>分歧</translation>
    </message>
    <message>
      <source>Fallbacks</source>
      <translation>回退</translation>
    </message>
    <message>
      <source>Decisions appear once an episode has finished.</source>
      <translation>回合结束后，决策会显示在这里。</translation>
    </message>
    <message>
      <source>No decision of this seed is of that kind.</source>
      <translation>此种子没有这类决策。</translation>
    </message>
    <message>
      <source>Resume training</source>
      <translation>继续训练</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Trained policy</source>
      <translation>训练所得策略</translation>
    </message>
    <message>
      <source>&amp;Kind</source>
      <translation>类型(&amp;K)</translation>
    </message>
    <message>
      <source>Train a policy in the Train tab, or open a policy file.</source>
      <translation>请在“训练”标签页中训练策略，或打开策略文件。</translation>
    </message>
    <message>
      <source>My model</source>
      <translation>我的模型</translation>
    </message>
    <message>
      <source>My rules</source>
      <translation>我的规则</translation>
    </message>
    <message>
      <source>My policy</source>
      <translation>我的策略</translation>
    </message>
    <message>
      <source>No policy is open.</source>
      <translation>未打开策略。</translation>
    </message>
    <message>
      <source>There is no system keychain, so the key is kept only until you quit.</source>
      <translation>没有系统钥匙串，因此密钥只保留到退出为止。</translation>
    </message>
    <message>
      <source>&amp;Name</source>
      <translation>名称(&amp;N)</translation>
    </message>
    <message>
      <source>Open file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>Share as file…</source>
      <translation>分享为文件…</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Saved {}. {}</source>
      <translation>已保存 {}。{}</translation>
    </message>
    <message>
      <source>Delete %1? Its runs stay in the history.</source>
      <translation>删除 %1？其运行仍会保留在历史中。</translation>
    </message>
    <message>
      <source>Deleted %1</source>
      <translation>已删除 %1</translation>
    </message>
    <message>
      <source>Open file</source>
      <translation>打开文件</translation>
    </message>
    <message>
      <source>JSON (*.json)</source>
      <translation>JSON (*.json)</translation>
    </message>
    <message>
      <source>Share as file</source>
      <translation>分享为文件</translation>
    </message>
    <message>
      <source>Strict: stop the run at the first fallback</source>
      <translation>严格：首次回退即停止运行</translation>
    </message>
    <message>
      <source>Servers</source>
      <translation>服务器</translation>
    </message>
    <message>
      <source>Sampling and limits</source>
      <translation>采样与限制</translation>
    </message>
    <message>
      <source>the heuristic</source>
      <translation>启发式</translation>
    </message>
    <message>
      <source>no defence (allow or monitor)</source>
      <translation>不防御（allow 或 monitor）</translation>
    </message>
    <message>
      <source>Last resort</source>
      <translation>兜底方案</translation>
    </message>
    <message>
      <source>Last:</source>
      <translation>最后：</translation>
    </message>
    <message>
      <source> s</source>
      <translation> 秒</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Per server and run; 0 means no cap. Automatic is %L1 for a remote server and none for a local one.</source>
      <translation>按每台服务器每次运行计；0 表示不限。设为“自动”时，远程服务器为 %L1，本地服务器不限。</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <source>0 asks for the model's most likely answer.</source>
      <translation>0 表示要求模型给出最可能的回答。</translation>
    </message>
    <message>
      <source>Reply tokens</source>
      <translation>回复 token 数</translation>
    </message>
    <message>
      <source>A model that thinks first needs thousands.</source>
      <translation>会先思考的模型需要数千个。</translation>
    </message>
    <message>
      <source>Deadline</source>
      <translation>时限</translation>
    </message>
    <message>
      <source>For one whole reply.</source>
      <translation>针对一次完整的回复。</translation>
    </message>
    <message>
      <source>Retries</source>
      <translation>重试次数</translation>
    </message>
    <message>
      <source>After a rate limit or a passing server error.</source>
      <translation>在遇到速率限制或暂时性服务器错误后重试。</translation>
    </message>
    <message>
      <source>Concurrency</source>
      <translation>并发数</translation>
    </message>
    <message>
      <source>Requests under way at once. It does not change the results.</source>
      <translation>同时进行的请求数。不影响结果。</translation>
    </message>
    <message>
      <source>Cap on calls</source>
      <translation>调用上限</translation>
    </message>
    <message>
      <source>Cap on tokens</source>
      <translation>token 上限</translation>
    </message>
    <message>
      <source>Task for the preview</source>
      <translation>用于预览的任务</translation>
    </message>
    <message>
      <source>System message</source>
      <translation>系统消息</translation>
    </message>
    <message>
      <source>User message</source>
      <translation>用户消息</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Message per decision</source>
      <translation>每个决策的消息</translation>
    </message>
    <message>
      <source>Placeholders: {{briefing}}, {{features}}, {{actions}}, {{action_names}}, and per decision {{observation}} or any feature's name. An empty message is the built-in one.</source>
      <translation>占位符：{{briefing}}、{{features}}、{{actions}}、{{action_names}}；每个决策还可使用 {{observation}} 或任意特征的名称。消息留空则使用内置消息。</translation>
    </message>
    <message>
      <source>Environment</source>
      <translation>环境</translation>
    </message>
    <message>
      <source>Otherwise</source>
      <translation>否则</translation>
    </message>
    <message>
      <source>When</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>动作</translation>
    </message>
    <message>
      <source>The first rule that matches decides. Start from the heuristic of:</source>
      <translation>由第一条匹配的规则决定。以此环境的启发式为起点：</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>New rule</source>
      <translation>新规则</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Join conditions with “and”, and compare with &lt;, &lt;=, &gt;, &gt;=, = or “in 1, 2, 3”. Features: %1.</source>
      <translation>用“and”连接条件，用 &lt;、&lt;=、&gt;、&gt;=、= 或“in 1, 2, 3”进行比较。特征：%1。</translation>
    </message>
    <message>
      <source>S&amp;ummary</source>
      <translation>摘要(&amp;U)</translation>
    </message>
    <message>
      <source>Traffic and grading</source>
      <translation>流量与评分</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>{} copy</source>
      <translation>{} 副本</translation>
    </message>
    <message>
      <source>%1 (%L2 to %L3)</source>
      <translation>%1（%L2 至 %L3）</translation>
    </message>
    <message>
      <source>The score that an episode needs.</source>
      <translation>一个回合需要达到的得分。</translation>
    </message>
    <message>
      <source>Actions</source>
      <translation>动作</translation>
    </message>
    <message>
      <source>No task is open.</source>
      <translation>未打开任务。</translation>
    </message>
    <message>
      <source>Auditing: playing blind policies, the heuristic and the oracle…</source>
      <translation>正在审核：运行盲策略、启发式和先知…</translation>
    </message>
    <message>
      <source>The audit runs once the task is valid.</source>
      <translation>任务有效后即开始审核。</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>本机</translation>
    </message>
    <message>
      <source>Ollama cloud</source>
      <translation>Ollama 云端</translation>
    </message>
    <message>
      <source>First: an OpenAI-compatible endpoint</source>
      <translation>首选：兼容 OpenAI 的端点</translation>
    </message>
    <message>
      <source>Then: Ollama</source>
      <translation>其次：Ollama</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Leave empty to keep a stored key</source>
      <translation>留空则沿用已保存的密钥</translation>
    </message>
    <message>
      <source>Kept in the system keychain, never in the agent's file, and sent only to this address.</source>
      <translation>保存在系统钥匙串中，绝不写入智能体文件，且只发送到此地址。</translation>
    </message>
    <message>
      <source>JSON to add to each request</source>
      <translation>要添加到每个请求中的 JSON</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>地址</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API 密钥</translation>
    </message>
    <message>
      <source>Forget key</source>
      <translation>清除密钥</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>List models</source>
      <translation>列出模型</translation>
    </message>
    <message>
      <source>Extra</source>
      <translation>附加参数</translation>
    </message>
    <message>
      <source>Test connection</source>
      <translation>测试连接</translation>
    </message>
    <message>
      <source>Asking for the list…</source>
      <translation>正在获取列表…</translation>
    </message>
    <message>
      <source>The server has no models yet.</source>
      <translation>服务器上还没有模型。</translation>
    </message>
    <message>
      <source>Models on the server: %1. Pick one from the list.</source>
      <translation>服务器上的模型：%1。请从列表中选择一个。</translation>
    </message>
    <message>
      <source>Asking the model for one decision…</source>
      <translation>正在请求模型做一次决策…</translation>
    </message>
    <message>
      <source>Removing the key…</source>
      <translation>正在清除密钥…</translation>
    </message>
    <message>
      <source>No key is stored for this address now.</source>
      <translation>此地址现在没有已保存的密钥。</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>手册(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Tutorial</source>
      <translation>教程(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Keyboard shortcuts</source>
      <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;About NetDojo</source>
      <translation>关于 NetDojo(&amp;A)</translation>
    </message>
    <message>
      <source>About NetDojo</source>
      <translation>关于 NetDojo</translation>
    </message>
    <message>
      <source>NetDojo %1, with Qt %2
Train, grade and compare network-defence agents.

The sources are under the MIT licence. This program links Qt Charts, which puts it under GPL-3.0, and comes without warranty.

Your data is in %3</source>
      <translation>NetDojo %1，使用 Qt %2
训练、评测和比较网络防御智能体。

源代码采用 MIT 许可证。本程序链接了 Qt Charts，因此适用 GPL-3.0，且不提供任何担保。

你的数据位于 %3</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>许可证</translation>
    </message>
    <message>
      <source>NetDojo manual</source>
      <translation>NetDojo 手册</translation>
    </message>
    <message>
      <source>Search the manual</source>
      <translation>搜索手册</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>The manual is in English.</source>
      <translation>手册为英文版。</translation>
    </message>
    <message>
      <source>Keep this mapping for other files with these columns</source>
      <translation>保存此映射，用于具有这些列的其他文件</translation>
    </message>
    <message>
      <source>The first rows</source>
      <translation>前几行</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Progress of the import</source>
      <translation>导入进度</translation>
    </message>
    <message>
      <source>Import traffic</source>
      <translation>导入流量</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Add as task</source>
      <translation>添加为任务</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Counts as</source>
      <translation>视为</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>正在统计…</translation>
    </message>
    <message>
      <source>The summary appears once the log can be read.</source>
      <translation>日志可以读取后，摘要会显示在这里。</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>milliseconds</source>
      <translation>毫秒</translation>
    </message>
    <message>
      <source>microseconds</source>
      <translation>微秒</translation>
    </message>
    <message>
      <source>nanoseconds</source>
      <translation>纳秒</translation>
    </message>
    <message>
      <source>not times</source>
      <translation>不是时间</translation>
    </message>
    <message>
      <source>as the dates show</source>
      <translation>根据日期判断</translation>
    </message>
    <message>
      <source>day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>Durations are in</source>
      <translation>持续时间单位</translation>
    </message>
    <message>
      <source>Numeric times are</source>
      <translation>数字时间单位</translation>
    </message>
    <message>
      <source>Dates are</source>
      <translation>日期顺序</translation>
    </message>
    <message>
      <source>Agent to inspect</source>
      <translation>要检视的智能体</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>决策</translation>
    </message>
    <message>
      <source>Select a decision in the Live tab to see what the agent saw and why it acted.</source>
      <translation>在“实时”标签页中选择一个决策，查看智能体看到了什么，以及为何这样行动。</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>语言(&amp;L)</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Cannot write %1.</source>
      <translation>无法写入 %1。</translation>
    </message>
    <message>
      <source>The language changes at the next start. Restarting stops any work in progress.</source>
      <translation>语言将在下次启动时更改。重启会停止所有正在进行的工作。</translation>
    </message>
    <message>
      <source>Restart now</source>
      <translation>立即重启</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>稍后</translation>
    </message>
    <message>
      <source>Actions over time</source>
      <translation>动作时间线</translation>
    </message>
    <message>
      <source>What each agent did over time. Marks under a lane are its mistakes.</source>
      <translation>各智能体在各时刻的动作。每条轨道下方的标记是它的失误。</translation>
    </message>
    <message>
      <source>mistakes</source>
      <translation>失误</translation>
    </message>
    <message>
      <source>Tick a task and some agents on the left, then press Run.</source>
      <translation>在左侧勾选一个任务和若干智能体，然后点击“运行”。</translation>
    </message>
    <message>
      <source>Task shown</source>
      <translation>显示的任务</translation>
    </message>
    <message>
      <source>Best blind %1 · oracle %2</source>
      <translation>最佳盲策略 %1 · 先知 %2</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Play or pause the episode</source>
      <translation>播放或暂停回合</translation>
    </message>
    <message>
      <source>One tick back</source>
      <translation>后退一个时间步</translation>
    </message>
    <message>
      <source>One tick forward</source>
      <translation>前进一个时间步</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>%1 ticks/s</source>
      <translation>%1 时间步/秒</translation>
    </message>
    <message>
      <source>Playback speed</source>
      <translation>播放速度</translation>
    </message>
    <message>
      <source>Tick %1</source>
      <translation>时间步 %1</translation>
    </message>
    <message>
      <source>▶ Play</source>
      <translation>▶ 播放</translation>
    </message>
    <message>
      <source>flagged of {}</source>
      <translation>已标记，总数 {}</translation>
    </message>
    <message>
      <source>All seeds</source>
      <translation>所有种子</translation>
    </message>
    <message>
      <source>One episode</source>
      <translation>单个回合</translation>
    </message>
    <message>
      <source>Telemetry</source>
      <translation>遥测</translation>
    </message>
    <message>
      <source>Attacks in seed %1</source>
      <translation>种子 %1 中的攻击</translation>
    </message>
    <message>
      <source>Cannot export</source>
      <translation>无法导出</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>实时</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>配置</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>检视器</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行记录</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Import traffic…</source>
      <translation>导入流量(&amp;I)…</translation>
    </message>
    <message>
      <source>&amp;Export report…</source>
      <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>暂停(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation>停止(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Train</source>
      <translation>训练(&amp;T)</translation>
    </message>
    <message>
      <source>Start or stop the ser&amp;ver</source>
      <translation>启动或停止服务器(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Copy as command</source>
      <translation>复制为命令(&amp;C)</translation>
    </message>
    <message>
      <source>Copied the command line for this set-up</source>
      <translation>已复制此配置的命令行</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Reset layout</source>
      <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
      <source>System colours</source>
      <translation>系统配色</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Export report…</source>
      <translation>导出报告…</translation>
    </message>
    <message>
      <source>Import traffic…</source>
      <translation>导入流量…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>就绪</translation>
    </message>
    <message>
      <source>Progress of the run</source>
      <translation>运行进度</translation>
    </message>
    <message>
      <source>+ Add to queue</source>
      <translation>+ 加入队列</translation>
    </message>
    <message>
      <source>▶ Run</source>
      <translation>▶ 运行</translation>
    </message>
    <message>
      <source>Cannot run</source>
      <translation>无法运行</translation>
    </message>
    <message>
      <source>Not stored</source>
      <translation>未保存</translation>
    </message>
    <message>
      <source>%1
You can still export a report on the run.</source>
      <translation>%1
你仍可以导出此运行的报告。</translation>
    </message>
    <message>
      <source>The set-up is now that of the run. Change it, then press Run.</source>
      <translation>已载入该运行的配置。修改后点击“运行”。</translation>
    </message>
    <message>
      <source>Paused after %1</source>
      <translation>已暂停，完成了 %1</translation>
    </message>
    <message>
      <source>Finished %1</source>
      <translation>已完成 %1</translation>
    </message>
    <message>
      <source>Stopped, and kept %1</source>
      <translation>已停止，保留了 %1</translation>
    </message>
    <message>
      <source>Imported as %1. Press Run, or train on it.</source>
      <translation>已导入为 %1。可点击“运行”，或用它进行训练。</translation>
    </message>
    <message>
      <source>Export report</source>
      <translation>导出报告</translation>
    </message>
    <message>
      <source>Web page (*.html)</source>
      <translation>网页 (*.html)</translation>
    </message>
    <message>
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message>
      <source>Exported %1</source>
      <translation>已导出 %1</translation>
    </message>
    <message>
      <source>▶ Find weak spots</source>
      <translation>▶ 查找弱点</translation>
    </message>
    <message>
      <source>Harden</source>
      <translation>加固</translation>
    </message>
    <message>
      <source>Stop and keep</source>
      <translation>停止并保留</translation>
    </message>
    <message>
      <source>Progress of the red team</source>
      <translation>红队进度</translation>
    </message>
    <message>
      <source>Find weak spots searches for the attacks that beat an agent, and saves them as tasks.
Harden then trains against them, in about a minute, and saves a new agent.</source>
      <translation>“查找弱点”会搜索能击败智能体的攻击，并将其保存为任务。
“加固”随后针对这些攻击进行训练（约需一分钟），并保存一个新的智能体。</translation>
    </message>
    <message>
      <source>Agent to attack</source>
      <translation>要攻击的智能体</translation>
    </message>
    <message>
      <source>Task to attack it on</source>
      <translation>用于攻击的任务</translation>
    </message>
    <message>
      <source>Tick an agent on the left</source>
      <translation>请在左侧勾选一个智能体</translation>
    </message>
    <message>
      <source>Tick a task on the left</source>
      <translation>请在左侧勾选一个任务</translation>
    </message>
    <message>
      <source>Show decisions</source>
      <translation>显示决策</translation>
    </message>
    <message>
      <source>Where they disagree</source>
      <translation>分歧之处</translation>
    </message>
    <message>
      <source>Tick two or more agents and press Run, or select several runs below, to compare them here.</source>
      <translation>勾选两个或更多智能体并点击“运行”，或在下方选择多次运行，即可在此比较。</translation>
    </message>
    <message>
      <source>{} decisions in seed {}</source>
      <translation>种子 {1} 中的 {0} 个决策</translation>
    </message>
    <message>
      <source>{} right in {}</source>
      <translation>{} 正确 {} 个</translation>
    </message>
    <message>
      <source>Run to report on</source>
      <translation>要查看报告的运行</translation>
    </message>
    <message>
      <source>Press Run, and this tab explains each grade.</source>
      <translation>点击“运行”后，此标签页会解释每项成绩。</translation>
    </message>
    <message>
      <source>%1 on %2</source>
      <translation>%1（任务：%2）</translation>
    </message>
    <message>
      <source>This appears when the run ends. The Live tab shows it as it goes.</source>
      <translation>运行结束后会显示在这里。“实时”标签页可查看进行中的情况。</translation>
    </message>
    <message>
      <source>H&amp;istory</source>
      <translation>历史(&amp;I)</translation>
    </message>
    <message>
      <source>Search runs</source>
      <translation>搜索运行</translation>
    </message>
    <message>
      <source>Commands ▾</source>
      <translation>命令 ▾</translation>
    </message>
    <message>
      <source>Undo delete</source>
      <translation>撤销删除</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史</translation>
    </message>
    <message>
      <source>&amp;Search</source>
      <translation>搜索(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Label…</source>
      <translation>标签(&amp;L)…</translation>
    </message>
    <message>
      <source>&amp;Note…</source>
      <translation>备注(&amp;N)…</translation>
    </message>
    <message>
      <source>&amp;Pin as baseline</source>
      <translation>固定为基线(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Edit and rerun</source>
      <translation>编辑并重新运行(&amp;E)</translation>
    </message>
    <message>
      <source>Copied the command line</source>
      <translation>已复制命令行</translation>
    </message>
    <message>
      <source>&amp;Resume</source>
      <translation>继续(&amp;R)</translation>
    </message>
    <message>
      <source>E&amp;xport runs…</source>
      <translation>导出运行(&amp;X)…</translation>
    </message>
    <message>
      <source>&amp;Import runs…</source>
      <translation>导入运行(&amp;I)…</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>删除(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Undo delete</source>
      <translation>撤销删除(&amp;U)</translation>
    </message>
    <message>
      <source>Runs appear here, and stay until you delete them.</source>
      <translation>运行会显示在这里，并一直保留到你删除为止。</translation>
    </message>
    <message>
      <source>No run matches the search.</source>
      <translation>没有符合搜索条件的运行。</translation>
    </message>
    <message>
      <source>%1 runs are selected. The tabs show the newest %2.</source>
      <translation>已选择 %1 次运行。标签页中显示最新的 %2 次。</translation>
    </message>
    <message>
      <source>Unpinned</source>
      <translation>已取消固定</translation>
    </message>
    <message>
      <source>Pinned: other runs of this task are now shown beside it</source>
      <translation>已固定：此任务的其他运行现在会与它并列显示</translation>
    </message>
    <message>
      <source>Runs deleted: %1</source>
      <translation>已删除 %1 次运行</translation>
    </message>
    <message>
      <source>Export runs</source>
      <translation>导出运行</translation>
    </message>
    <message>
      <source>Import runs</source>
      <translation>导入运行</translation>
    </message>
    <message>
      <source>Lets programs on this computer play the tasks over OpenEnv. Their runs appear here.</source>
      <translation>让本机上的程序通过 OpenEnv 执行任务。它们的运行会显示在这里。</translation>
    </message>
    <message>
      <source>Cannot start the server</source>
      <translation>无法启动服务器</translation>
    </message>
    <message>
      <source>Serving at %1</source>
      <translation>正在 %1 提供服务</translation>
    </message>
    <message>
      <source>Server off</source>
      <translation>服务器已关闭</translation>
    </message>
    <message>
      <source>, then </source>
      <translation>，其次 </translation>
    </message>
    <message>
      <source>Trained policy · {}</source>
      <translation>训练所得策略 · {}</translation>
    </message>
    <message>
      <source>{} rules · {}</source>
      <translation>{} 条规则 · {}</translation>
    </message>
    <message>
      <source>Imported traffic</source>
      <translation>导入的流量</translation>
    </message>
    <message>
      <source>Your tasks</source>
      <translation>你的任务</translation>
    </message>
    <message>
      <source>Baselines</source>
      <translation>基线</translation>
    </message>
    <message>
      <source>Fixed rules</source>
      <translation>固定规则</translation>
    </message>
    <message>
      <source>Sees the truth: the upper mark</source>
      <translation>知晓真实情况：参考上限</translation>
    </message>
    <message>
      <source>From variables, or local Ollama</source>
      <translation>取自环境变量，或本地 Ollama</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Any action, blindly</source>
      <translation>盲选任意动作</translation>
    </message>
    <message>
      <source>Coin</source>
      <translation>抛硬币</translation>
    </message>
    <message>
      <source>Blocks 40%, blindly</source>
      <translation>盲目拦截 40%</translation>
    </message>
    <message>
      <source>Allow all</source>
      <translation>全部放行</translation>
    </message>
    <message>
      <source>No defence</source>
      <translation>不防御</translation>
    </message>
    <message>
      <source>Block all</source>
      <translation>全部拦截</translation>
    </message>
    <message>
      <source>No service</source>
      <translation>不提供服务</translation>
    </message>
    <message>
      <source>Inspect all</source>
      <translation>全部检查</translation>
    </message>
    <message>
      <source>Follows verdicts while the budget lasts</source>
      <translation>预算用完前按判定行事</translation>
    </message>
    <message>
      <source>From an earlier run</source>
      <translation>来自先前的运行</translation>
    </message>
    <message>
      <source>Tasks</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>Agents</source>
      <translation>智能体</translation>
    </message>
    <message>
      <source>Strict</source>
      <translation>严格</translation>
    </message>
    <message>
      <source>Numbers and ranges, such as 1-20. More seeds give a narrower interval.</source>
      <translation>数字和范围，例如 1-20。种子越多，区间越窄。</translation>
    </message>
    <message>
      <source>As in the task</source>
      <translation>与任务一致</translation>
    </message>
    <message>
      <source>parameter=value</source>
      <translation>参数=值</translation>
    </message>
    <message>
      <source>Task parameters, separated by spaces, such as noise_level=0.1 budget=50.</source>
      <translation>任务参数，以空格分隔，例如 noise_level=0.1 budget=50。</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>可选</translation>
    </message>
    <message>
      <source>&amp;Seeds</source>
      <translation>种子(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Ticks</source>
      <translation>时间步数(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Change</source>
      <translation>修改参数(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Label</source>
      <translation>标签(&amp;L)</translation>
    </message>
    <message>
      <source>Stop at the first decision that a fallback would make.</source>
      <translation>首次需要由回退方案做决策时即停止。</translation>
    </message>
    <message>
      <source>Short trial</source>
      <translation>快速试运行</translation>
    </message>
    <message>
      <source>Audit or change…</source>
      <translation>审核或修改…</translation>
    </message>
    <message>
      <source>Add agent…</source>
      <translation>添加智能体…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>编辑…</translation>
    </message>
    <message>
      <source>Tick at least one task.</source>
      <translation>请至少勾选一个任务。</translation>
    </message>
    <message>
      <source>Tick at least one agent.</source>
      <translation>请至少勾选一个智能体。</translation>
    </message>
    <message>
      <source>▶ Train</source>
      <translation>▶ 训练</translation>
    </message>
    <message>
      <source>Pause training</source>
      <translation>暂停训练</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Progress of training</source>
      <translation>训练进度</translation>
    </message>
    <message>
      <source>Tick a task on the left and press Train. In a few seconds you have an agent to compare.
Tick several tasks of one environment for a generalist.</source>
      <translation>在左侧勾选一个任务并点击“训练”，几秒后即可得到一个可供比较的智能体。
勾选同一环境的多个任务，可训练通用型智能体。</translation>
    </message>
    <message>
      <source>Name of the agent</source>
      <translation>智能体名称</translation>
    </message>
    <message>
      <source>Name of the agent (optional)</source>
      <translation>智能体名称（可选）</translation>
    </message>
    <message>
      <source>Training %1</source>
      <translation>正在训练 %1</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>How many decisions to learn from.</source>
      <translation>用于学习的决策数。</translation>
    </message>
    <message>
      <source>Training seeds</source>
      <translation>训练种子</translation>
    </message>
    <message>
      <source>Several, such as 1-5, are trained in turn and shown as a band. The best is kept.</source>
      <translation>多个种子（如 1-5）会依次训练，并以区间带显示。保留其中最好的。</translation>
    </message>
    <message>
      <source>Hidden layers</source>
      <translation>隐藏层</translation>
    </message>
    <message>
      <source>Their widths, for the actor and the critic alike. Wider is slower.</source>
      <translation>各层的宽度，策略网络和价值网络相同。越宽越慢。</translation>
    </message>
    <message>
      <source>Restore defaults</source>
      <translation>恢复默认值</translation>
    </message>
    <message>
      <source>The {} environment has no agent "{}".</source>
      <translation>{} 环境没有智能体“{}”。</translation>
    </message>
    <message>
      <source>action</source>
      <translation>动作</translation>
    </message>
    <message>
      <source>coin:P needs a chance from 0 to 1, such as coin:0.4, not "{}".</source>
      <translation>coin:P 需要一个 0 到 1 之间的概率，例如 coin:0.4，而不是“{}”。</translation>
    </message>
    <message>
      <source>The rules of "{}" are for the {} environment, but the task {} belongs to {}.</source>
      <translation>“{}”的规则适用于 {} 环境，但任务 {} 属于 {}。</translation>
    </message>
    <message>
      <source>"{}" is not a number such as 0.25.</source>
      <translation>“{}”不是 0.25 这样的数字。</translation>
    </message>
    <message>
      <source>"{}" needs one value, written with a decimal point.</source>
      <translation>“{}”需要一个值，小数点须写作“.”。</translation>
    </message>
    <message>
      <source>"{}" needs one of &lt;, &lt;=, &gt;, &gt;=, = or in.</source>
      <translation>“{}”需要 &lt;、&lt;=、&gt;、&gt;=、= 或 in 之一。</translation>
    </message>
    <message>
      <source>The condition is longer than {} characters.</source>
      <translation>条件超过了 {} 个字符。</translation>
    </message>
    <message>
      <source>The file is larger than the limit of {} MB.</source>
      <translation>文件超过了 {} MB 的上限。</translation>
    </message>
    <message>
      <source>The key "{}" is given twice.</source>
      <translation>键“{}”出现了两次。</translation>
    </message>
    <message>
      <source>An object has more than {} keys.</source>
      <translation>某个对象的键超过了 {} 个。</translation>
    </message>
    <message>
      <source>Not valid JSON: {}</source>
      <translation>不是有效的 JSON：{}</translation>
    </message>
    <message>
      <source>The JSON is nested more than {} levels deep.</source>
      <translation>JSON 的嵌套超过了 {} 层。</translation>
    </message>
    <message>
      <source>{} must be {}, not {}.</source>
      <translation>{} 必须是{}，而不是 {}。</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>a whole number from {} to {}</source>
      <translation>介于 {} 和 {} 之间的整数</translation>
    </message>
    <message>
      <source>a number from {} to {}</source>
      <translation>介于 {} 和 {} 之间的数</translation>
    </message>
    <message>
      <source>The document</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>a JSON object</source>
      <translation>一个 JSON 对象</translation>
    </message>
    <message>
      <source>key</source>
      <translation>键</translation>
    </message>
    <message>
      <source>This is a "{}" file, not a "{}" file.</source>
      <translation>这是“{}”文件，而不是“{}”文件。</translation>
    </message>
    <message>
      <source>The file has version {}, and this NetDojo reads up to version {}. Update NetDojo.</source>
      <translation>文件的版本为 {}，而此 NetDojo 最高只能读取版本 {}。请更新 NetDojo。</translation>
    </message>
    <message>
      <source>{} is missing.</source>
      <translation>缺少 {}。</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>布尔值 true 或 false</translation>
    </message>
    <message>
      <source>a list of {} items</source>
      <translation>包含 {} 项的列表</translation>
    </message>
    <message>
      <source>a list of {} to {} items</source>
      <translation>包含 {} 到 {} 项的列表</translation>
    </message>
    <message>
      <source>Unknown {} "{}". Valid choices: {}.</source>
      <translation>未知的{}“{}”。可选值：{}。</translation>
    </message>
    <message>
      <source>environment</source>
      <translation>环境</translation>
    </message>
    <message>
      <source>{} needs 1 to {} entries, and one with a weight above 0.</source>
      <translation>{} 需要 1 到 {} 个条目，且至少有一个的权重大于 0。</translation>
    </message>
    <message>
      <source>The import "{}" now holds other flows than this task was made for.</source>
      <translation>导入数据“{}”现在包含的流与创建此任务时的不同。</translation>
    </message>
    <message>
      <source>The import is damaged. Import the log again.</source>
      <translation>导入数据已损坏。请重新导入日志。</translation>
    </message>
    <message>
      <source>split</source>
      <translation>数据划分</translation>
    </message>
    <message>
      <source>way to split</source>
      <translation>划分方式</translation>
    </message>
    <message>
      <source>The log is too short to split.</source>
      <translation>日志太短，无法划分。</translation>
    </message>
    <message>
      <source>{} has no labels, so it has no grade to audit.</source>
      <translation>{} 没有标签，因此没有可供审核的成绩。</translation>
    </message>
    <message>
      <source>{} must list its lower end first.</source>
      <translation>{} 必须先写下限。</translation>
    </message>
    <message>
      <source>The attack phases of traffic.timetable can add up to {:.2f} of the episode, which is more than all of it.</source>
      <translation>traffic.timetable 中各攻击阶段合计最多可达回合长度的 {:.2f} 倍，超过了整个回合。</translation>
    </message>
    <message>
      <source>attack</source>
      <translation>攻击</translation>
    </message>
    <message>
      <source>{} does not fit the task's episodes.</source>
      <translation>{} 与任务的回合不符。</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>学习遍数</translation>
    </message>
    <message>
      <source>How often each batch of experience is learned from.</source>
      <translation>每批经验要学习多少遍。</translation>
    </message>
    <message>
      <source>Minibatch</source>
      <translation>小批量</translation>
    </message>
    <message>
      <source>Decisions per gradient step. Fewer give more and noisier steps.</source>
      <translation>每次梯度更新使用的决策数。越少则更新次数越多，噪声也越大。</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>The size of the first steps. Lower it if the grade jumps about.</source>
      <translation>最初的更新步长。如果成绩波动剧烈，请调低。</translation>
    </message>
    <message>
      <source>Entropy bonus</source>
      <translation>熵奖励</translation>
    </message>
    <message>
      <source>The reward for trying other actions. Raise it if the policy settles too early.</source>
      <translation>尝试其他动作所得的奖励。如果策略过早定型，请调高。</translation>
    </message>
    <message>
      <source>Cooling</source>
      <translation>衰减步数</translation>
    </message>
    <message>
      <source>After this many steps the learning rate and the entropy bonus have halved.</source>
      <translation>经过这么多步后，学习率和熵奖励减半。</translation>
    </message>
    <message>
      <source>Discount</source>
      <translation>折扣因子</translation>
    </message>
    <message>
      <source>What a reward one round later is worth. Raise it where actions pay off much later.</source>
      <translation>晚一轮得到的奖励值多少。如果动作要很久以后才有回报，请调高。</translation>
    </message>
    <message>
      <source>GAE lambda</source>
      <translation>GAE lambda</translation>
    </message>
    <message>
      <source>How far credit follows real rewards rather than the critic's guess.</source>
      <translation>信用分配在多大程度上依据实际奖励，而非价值网络的估计。</translation>
    </message>
    <message>
      <source>Clip</source>
      <translation>裁剪范围</translation>
    </message>
    <message>
      <source>How much one batch may change the chance of an action, as a share.</source>
      <translation>一批数据最多可使某个动作的概率改变多少，以比例表示。</translation>
    </message>
    <message>
      <source>hidden must be 1 to {} layer widths from 1 to {}, such as 64,64, not "{}".</source>
      <translation>hidden 必须是 1 到 {} 个层宽，每个介于 1 和 {} 之间，例如 64,64，而不是“{}”。</translation>
    </message>
    <message>
      <source>transform</source>
      <translation>变换</translation>
    </message>
    <message>
      <source>{} must be a list of {} numbers for these sizes, but has {}.</source>
      <translation>按这些尺寸，{} 必须是包含 {} 个数的列表，但实际有 {} 个。</translation>
    </message>
    <message>
      <source>actions must list 1 to {} actions.</source>
      <translation>actions 必须列出 1 到 {} 个动作。</translation>
    </message>
    <message>
      <source>The policy was trained in the {} environment, but the task {} belongs to {}.</source>
      <translation>此策略是在 {} 环境中训练的，但任务 {} 属于 {}。</translation>
    </message>
    <message>
      <source>The task {} allows none of the policy's actions.</source>
      <translation>任务 {} 不允许此策略的任何动作。</translation>
    </message>
    <message>
      <source>Training takes 1 to {} tasks and at most {} training seeds.</source>
      <translation>训练需要 1 到 {} 个任务，且最多 {} 个训练种子。</translation>
    </message>
    <message>
      <source>{} has no labels, so there is nothing to learn from.</source>
      <translation>{} 没有标签，因此无从学习。</translation>
    </message>
    <message>
      <source>One policy plays one environment, but {} belongs to {} and {} to {}.</source>
      <translation>一个策略只能用于一种环境，但 {} 属于 {}，而 {} 属于 {}。</translation>
    </message>
    <message>
      <source>The policy was trained with another version of the simulator, so its training cannot go on.</source>
      <translation>此策略是用另一版本的模拟器训练的，因此无法继续训练。</translation>
    </message>
    <message>
      <source>{} is recorded traffic, whose attackers cannot change. Choose a simulated task.</source>
      <translation>{} 是录制的流量，其中的攻击者无法改变。请选择模拟任务。</translation>
    </message>
    <message>
      <source>{} has no attack that does harm, so there is none to make worse.</source>
      <translation>{} 中没有造成危害的攻击，因此没有可以增强的攻击。</translation>
    </message>
    <message>
      <source>Even the oracle fails {}, so no attack on it can be called fair.</source>
      <translation>即使是先知也无法通过 {}，因此针对它的攻击都谈不上公平。</translation>
    </message>
    <message>
      <source>tool</source>
      <translation>工具</translation>
    </message>
    <message>
      <source>No decision with the id {} is waiting.</source>
      <translation>没有 ID 为 {} 的待处理决策。</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>unavailable</source>
      <translation>不可用</translation>
    </message>
    <message>
      <source>An action is a number from 0 to {} or one of {}, not {}.</source>
      <translation>动作应为 0 到 {} 之间的数字或 {} 之一，而不是 {}。</translation>
    </message>
    <message>
      <source>feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>metric</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>expired</source>
      <translation>已超时</translation>
    </message>
    <message>
      <source>This environment has no tools.</source>
      <translation>此环境没有工具。</translation>
    </message>
    <message>
      <source>That decision is not waiting for an answer.</source>
      <translation>该决策并未在等待回答。</translation>
    </message>
    <message>
      <source>The positive values in {} must add up to 1, not {:.6g}.</source>
      <translation>{} 中的正值之和必须为 1，而不是 {:.6g}。</translation>
    </message>
    <message>
      <source>"{}" is not a session id such as {}.</source>
      <translation>“{}”不是 {} 这样的会话 ID。</translation>
    </message>
    <message>
      <source>Cannot read the seeds "{}". Give whole numbers from 0 and rising ranges, such as 1-20 or 3,7,10-12.</source>
      <translation>无法解析种子“{}”。请给出不小于 0 的整数和递增的范围，例如 1-20 或 3,7,10-12。</translation>
    </message>
    <message>
      <source>The seeds "{}" are more than the limit of {} in a run.</source>
      <translation>种子“{}”超过了每次运行 {} 个的上限。</translation>
    </message>
    <message>
      <source>actions must include {}.</source>
      <translation>actions 必须包含 {}。</translation>
    </message>
    <message>
      <source>{} must be a number such as 0.25, not "{}".</source>
      <translation>{} 必须是 0.25 这样的数字，而不是“{}”。</translation>
    </message>
    <message>
      <source>{} is not part of this task.</source>
      <translation>{} 不属于此任务。</translation>
    </message>
    <message>
      <source>The seeds of {} are its blocks of recorded traffic, 1 to {}.</source>
      <translation>{} 的种子即其录制流量的数据块，范围为 1 到 {}。</translation>
    </message>
    <message>
      <source>Write the setting "{}" as KEY=VALUE. Valid keys: {}.</source>
      <translation>请将设置“{}”写成 KEY=VALUE 的形式。可用的键：{}。</translation>
    </message>
    <message>
      <source>parameter</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>Tasks extend each other in a circle, or more than {} deep.</source>
      <translation>任务之间循环继承，或继承超过了 {} 层。</translation>
    </message>
    <message>
      <source>Unknown task "{}". Valid choices: {}, or the path of a task file.</source>
      <translation>未知的任务“{}”。可选值：{}，或任务文件的路径。</translation>
    </message>
  </context>
</TS>
