<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutSoRight</name>
    <message>
        <source>About {0}% right, likely between {1} and {2}, judged by {3} checks.</source>
        <translation>约 {0}% 正确，很可能在 {1} 到 {2} 之间（依据 {3} 条抽查）。</translation>
    </message>
</context>
<context>
    <name>AboutSoRightOrUnsure</name>
    <message>
        <source>About {0}% right, likely between {1} and {2}, judged by {3} checks. Unsure ones ({4}) count as not right.</source>
        <translation>约 {0}% 正确，很可能在 {1} 到 {2} 之间（依据 {3} 条抽查）。其中拿不准的 {4} 条不算正确。</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Reading the data</source>
        <translation>正在读取数据</translation>
    </message>
    <message>
        <source>Checking the data</source>
        <translation>正在检查数据</translation>
    </message>
    <message>
        <source>Splitting the texts into tokens</source>
        <translation>正在将文本切分为词元</translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>正在读取词向量</translation>
    </message>
    <message>
        <source>Fitting the linear baseline</source>
        <translation>正在拟合线性基线</translation>
    </message>
    <message>
        <source>Saving the best model</source>
        <translation>正在保存最佳模型</translation>
    </message>
    <message>
        <source>Scoring the test rows</source>
        <translation>正在评估测试集</translation>
    </message>
    <message>
        <source>Learning word vectors</source>
        <translation>正在学习词向量</translation>
    </message>
    <message>
        <source>Encoding the texts</source>
        <translation>正在编码文本</translation>
    </message>
    <message>
        <source>Reading the encoder</source>
        <translation>正在读取编码器</translation>
    </message>
</context>
<context>
    <name>AddReplaces</name>
    <message>
        <source>{0} takes the place of the file that the project knew. Rows: {1}. Rows that another file holds too: {2}. Labels: {3}.</source>
        <translation>{0} 取代了项目中原有的文件。行数：{1}。其他文件中也有的行：{2}。标签：{3}。</translation>
    </message>
</context>
<context>
    <name>AddSummary</name>
    <message>
        <source>{0}: new rows: {1}. Known rows, which are not added again: {2}. Labels: {3}.</source>
        <translation>{0}：新行：{1}。已有的行（不会重复添加）：{2}。标签：{3}。</translation>
    </message>
</context>
<context>
    <name>AgreementFormatUnknown</name>
    <message>
        <source>{0}: end the name with .xlsx, .html, .tex or .md.</source>
        <translation>{0}：文件名请以 .xlsx、.html、.tex 或 .md 结尾。</translation>
    </message>
</context>
<context>
    <name>AllCoders</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>AllNeedReview</name>
    <message>
        <source>The goal is not met, so this model marks every answer for review.</source>
        <translation>未达到目标，因此这个模型会把每个结果都标为待复核。</translation>
    </message>
</context>
<context>
    <name>AllRowsSkipped</name>
    <message>
        <source>{0} holds no row that can be used. Line {1}: {2}</source>
        <translation>{0} 中没有可用的行。第 {1} 行：{2}</translation>
    </message>
</context>
<context>
    <name>AllRowsTrained</name>
    <message>
        <source>All {0} rows were trained on, so a score on them would say nothing. Give other texts, or ask for the training rows{flag}.</source>
        <translation>全部 {0} 行都参与过训练，在这些行上的得分没有意义。请换用其他文本，或明确要求包含训练行{flag}。</translation>
    </message>
</context>
<context>
    <name>AlphaFair</name>
    <message>
        <source>Allowing for chance, Krippendorff&apos;s α is {0}: enough for tentative conclusions.</source>
        <translation>扣除偶然一致后，Krippendorff&apos;s α 为 {0}：可以得出初步结论。</translation>
    </message>
</context>
<context>
    <name>AlphaGood</name>
    <message>
        <source>Allowing for chance, Krippendorff&apos;s α is {0}: reliable enough to report.</source>
        <translation>扣除偶然一致后，Krippendorff&apos;s α 为 {0}：足够可靠，可以报告。</translation>
    </message>
</context>
<context>
    <name>AlphaLow</name>
    <message>
        <source>Allowing for chance, Krippendorff&apos;s α is {0}: too low to rely on. Describe the classes more sharply, or merge those that get confused.</source>
        <translation>扣除偶然一致后，Krippendorff&apos;s α 为 {0}：太低，不可靠。请把类别描述得更明确，或合并容易混淆的类别。</translation>
    </message>
</context>
<context>
    <name>AlphaUncertain</name>
    <message>
        <source>It may lie anywhere from {0} to {1}, and more shared rows would tell.</source>
        <translation>它可能在 {0} 到 {1} 之间，共同标注更多的行才能确定。</translation>
    </message>
</context>
<context>
    <name>AnalysisNeedsNetwork</name>
    <message>
        <source>The model {0} has no network. Choose another model.</source>
        <translation>模型 {0} 没有神经网络。请选择其他模型。</translation>
    </message>
</context>
<context>
    <name>AnalysisNeedsTopics</name>
    <message>
        <source>The model {0} has no topics. Choose an AVBC model.</source>
        <translation>模型 {0} 没有主题。请选择 AVBC 模型。</translation>
    </message>
</context>
<context>
    <name>AnalyzeAgreement</name>
    <message>
        <source>Texts judged: {0}, of which the model labels {1} right. Left out: {2} that it was trained on, and {3} whose phrase is no part of the tokens that it reads, or all of them.</source>
        <translation>共评判 {0} 条文本，其中模型分对 {1} 条。未计入：{2} 条用于过训练；{3} 条的短语不在模型读取的词元中，或占了全部词元。</translation>
    </message>
</context>
<context>
    <name>AnalyzeBadEpsilons</name>
    <message>
        <source>--epsilons cannot be &quot;{0}&quot;. Give up to 100 numbers from 0 to 1000, such as 0,0.5,1.</source>
        <translation>--epsilons 不能是“{0}”。请输入至多 100 个 0 到 1000 之间的数，例如 0,0.5,1。</translation>
    </message>
</context>
<context>
    <name>AnalyzeBadPoints</name>
    <message>
        <source>--require-no-worse {0} is not understood. Write points of accuracy from 0 to 100, such as 1.5.</source>
        <translation>无法理解 --require-no-worse {0}。请写 0 到 100 之间的准确率百分点，例如 1.5。</translation>
    </message>
</context>
<context>
    <name>AnalyzeBlendFlips</name>
    <message>
        <source>The blend&apos;s answer changes at ε = {0}.</source>
        <translation>融合结果在 ε = {0} 时改变。</translation>
    </message>
</context>
<context>
    <name>AnalyzeCalibrationError</name>
    <message>
        <source>Expected calibration error: {0}, and {1} with no temperature</source>
        <translation>期望校准误差：{0}；不使用温度时为 {1}</translation>
    </message>
</context>
<context>
    <name>AnalyzeColumns</name>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Mean confidence</source>
        <translation>平均置信度</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>作答比例</translation>
    </message>
    <message>
        <source>Heatmap row</source>
        <translation>热力图行</translation>
    </message>
    <message>
        <source>Over random</source>
        <translation>超出随机</translation>
    </message>
    <message>
        <source>Top token marked</source>
        <translation>首位词元命中率</translation>
    </message>
    <message>
        <source>Times chance</source>
        <translation>为随机的倍数</translation>
    </message>
    <message>
        <source>When right</source>
        <translation>分对时</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均精确率</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Adversarial</source>
        <translation>对抗</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Blend, adversarial</source>
        <translation>融合，对抗</translation>
    </message>
    <message>
        <source>Blend, random</source>
        <translation>融合，随机</translation>
    </message>
    <message>
        <source>Share of the perturbation</source>
        <translation>扰动占比</translation>
    </message>
    <message>
        <source>High end</source>
        <translation>高值端</translation>
    </message>
    <message>
        <source>Low end</source>
        <translation>低值端</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>倾向</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型文本</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性模型</translation>
    </message>
    <message>
        <source>With every token</source>
        <translation>保留全部词元</translation>
    </message>
</context>
<context>
    <name>AnalyzeComparison</name>
    <message>
        <source>Both right: {0}. Both wrong: {1}. Only {2}: {3}. Only {4}: {5}. McNemar&apos;s p: {6}.</source>
        <translation>都对：{0}。都错：{1}。仅 {2} 对：{3}。仅 {4} 对：{5}。McNemar 检验 p 值：{6}。</translation>
    </message>
</context>
<context>
    <name>AnalyzeDifference</name>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
</context>
<context>
    <name>AnalyzeFaithfulness</name>
    <message>
        <source>The fall of the predicted class&apos;s probability when a row&apos;s top tokens are removed, over {0} texts:</source>
        <translation>移除某一行权重最高的词元后，所预测类别的概率降幅（共 {0} 条文本）：</translation>
    </message>
</context>
<context>
    <name>AnalyzeFirst</name>
    <message>
        <source>First</source>
        <translation>模型一</translation>
    </message>
</context>
<context>
    <name>AnalyzeFlagNeedsFile</name>
    <message>
        <source>The options that say how to read a file need FILE. A run&apos;s rows are read as they were for training.</source>
        <translation>指定读取方式的选项需要 FILE。运行自带的数据会按训练时的方式读取。</translation>
    </message>
</context>
<context>
    <name>AnalyzeFlips</name>
    <message>
        <source>The network&apos;s answer changes from {0} to {1} at ε = {2}.</source>
        <translation>在 ε = {2} 时，网络的判断由 {0} 变为 {1}。</translation>
    </message>
</context>
<context>
    <name>AnalyzeHolds</name>
    <message>
        <source>The network&apos;s answer stays {0} up to ε = {1}.</source>
        <translation>直到 ε = {1}，网络的判断始终是 {0}。</translation>
    </message>
</context>
<context>
    <name>AnalyzeIdleOption</name>
    <message>
        <source>`analyze {0}` does not take {1}. It takes: {2}.</source>
        <translation>`analyze {0}` 不接受 {1}。它接受：{2}。</translation>
    </message>
</context>
<context>
    <name>AnalyzeJudgedBy</name>
    <message>
        <source>Judged by: {0}. Disputed labels: {1} of {2}.</source>
        <translation>评判依据：{0}。{2} 个标签中有 {1} 个存疑。</translation>
    </message>
</context>
<context>
    <name>AnalyzeLeftOut</name>
    <message>
        <source>The page holds the first {0} of {1} rows. --limit asks for more, up to {2}.</source>
        <translation>页面只包含 {1} 行中的前 {0} 行。可用 --limit 增加，最多 {2} 行。</translation>
    </message>
</context>
<context>
    <name>AnalyzeLinearTemperature</name>
    <message>
        <source>Temperature of the linear model: {0}</source>
        <translation>线性模型的温度：{0}</translation>
    </message>
</context>
<context>
    <name>AnalyzeListed</name>
    <message>
        <source>Rows: {0}. Listed: {1}.</source>
        <translation>共 {0} 行，列出 {1} 行。</translation>
    </message>
</context>
<context>
    <name>AnalyzeLostAClass</name>
    <message>
        <source>{0} has lost the class &quot;{1}&quot;. If that is intended, compare on rows without it.</source>
        <translation>{0} 缺少了类别“{1}”。如果这是有意的，请用不含该类别的行来比较。</translation>
    </message>
</context>
<context>
    <name>AnalyzeMapAxes</name>
    <message>
        <source>The axes hold {0} and {1} of the variance.</source>
        <translation>两个坐标轴分别解释了方差的 {0} 和 {1}。</translation>
    </message>
</context>
<context>
    <name>AnalyzeMayBeWorse</name>
    <message>
        <source>{0} may be {1} points worse than {2}, and less than {3} is required. Keep the old model, or compare on more rows.</source>
        <translation>{0} 可能比 {2} 差 {1} 个百分点，而要求是小于 {3}。请保留旧模型，或用更多的行来比较。</translation>
    </message>
</context>
<context>
    <name>AnalyzeNeedsOption</name>
    <message>
        <source>`analyze {0}` needs {1}.</source>
        <translation>`analyze {0}` 需要 {1}。</translation>
    </message>
</context>
<context>
    <name>AnalyzeNeedsRows</name>
    <message>
        <source>{0} is a model file, which holds no rows. Name a labelled file after it, or give the folder of its run.</source>
        <translation>{0} 是模型文件，其中没有数据。请在其后指定带标签的文件，或提供其运行文件夹。</translation>
    </message>
</context>
<context>
    <name>AnalyzeNetworkTemperature</name>
    <message>
        <source>Temperature of the network: {0}</source>
        <translation>网络的温度：{0}</translation>
    </message>
</context>
<context>
    <name>AnalyzeNoSuchToken</name>
    <message>
        <source>--remove cannot be &quot;{0}&quot;. Give a token&apos;s number, from 1 to {1}.</source>
        <translation>--remove 不能是“{0}”。请输入词元的序号，范围是 1 到 {1}。</translation>
    </message>
</context>
<context>
    <name>AnalyzeNoTimeline</name>
    <message>
        <source>{0} keeps no sentences through training. Give the folder of a network&apos;s run.</source>
        <translation>{0} 没有在训练过程中跟踪任何句子。请提供神经网络的运行文件夹。</translation>
    </message>
</context>
<context>
    <name>AnalyzeOnlyOnce</name>
    <message>
        <source>`analyze {0}` takes {1} only once.</source>
        <translation>`analyze {0}` 只接受一次 {1}。</translation>
    </message>
</context>
<context>
    <name>AnalyzeOnlyRight</name>
    <message>
        <source>Only {0} is right, where {1} answers:</source>
        <translation>只有 {0} 答对，而 {1} 的回答是：</translation>
    </message>
</context>
<context>
    <name>AnalyzeRobustness</name>
    <message>
        <source>{0}: accuracy on {1} texts, when the network is attacked</source>
        <translation>{0}：网络受攻击时在 {1} 条文本上的准确率</translation>
    </message>
</context>
<context>
    <name>AnalyzeSecond</name>
    <message>
        <source>Second</source>
        <translation>模型二</translation>
    </message>
</context>
<context>
    <name>AnalyzeTimeline</name>
    <message>
        <source>The network&apos;s answer at each validation, and the token that each heatmap row ranks highest:</source>
        <translation>每次验证时网络的回答，以及热力图每一行中权重最高的词元：</translation>
    </message>
</context>
<context>
    <name>AnalyzeTooManyHeatmaps</name>
    <message>
        <source>A page holds {0} heatmaps at most. Lower --limit.</source>
        <translation>一个页面最多容纳 {0} 张热力图。请调低 --limit。</translation>
    </message>
</context>
<context>
    <name>AnalyzeTopicTitle</name>
    <message>
        <source>Topic {0}, with the spread {1}</source>
        <translation>主题 {0}，离散度 {1}</translation>
    </message>
</context>
<context>
    <name>AnalyzeTopicsInUse</name>
    <message>
        <source>Topics: {0}. Directions in use: {1}. Distinct top words: {2}.</source>
        <translation>主题数：{0}。实际使用的方向数：{1}。不重复的主题词：{2}。</translation>
    </message>
</context>
<context>
    <name>AnalyzeWorking</name>
    <message>
        <source>Analyzing</source>
        <translation>正在分析</translation>
    </message>
</context>
<context>
    <name>AnalyzeWrote</name>
    <message>
        <source>Wrote {0}. Rows: {1}.</source>
        <translation>已写入 {0}，共 {1} 行。</translation>
    </message>
</context>
<context>
    <name>AnswerFormatUnknown</name>
    <message>
        <source>{0}: end the name with .xlsx, .csv or .jsonl, to choose the format.</source>
        <translation>{0}：文件名请以 .xlsx、.csv 或 .jsonl 结尾，以确定格式。</translation>
    </message>
</context>
<context>
    <name>AnswersDismissed</name>
    <message>
        <source>{0}:{1}: this row has no label, since its answer in {3} was rejected, ignored, cancelled or only suggested ({2} such rows in all).</source>
        <translation>{0}:{1}：此行没有标签，因为它在 {3} 中的回答被拒绝、忽略、取消，或者只是建议（这样的行共 {2} 行）。</translation>
    </message>
</context>
<context>
    <name>ArchiveOfSeveral</name>
    <message>
        <source>{0} holds {1} files. Unpack it, and open the file or folder that you need.</source>
        <translation>{0} 中有 {1} 个文件。请先解压，再打开所需的文件或文件夹。</translation>
    </message>
</context>
<context>
    <name>ArrayMissing</name>
    <message>
        <source>the array &quot;{0}&quot; is missing, or has the wrong shape or type</source>
        <translation>缺少数组“{0}”，或其形状、类型不正确</translation>
    </message>
</context>
<context>
    <name>AtLineOfFile</name>
    <message>
        <source>{0}:{1}: {2}</source>
        <translation>{0}:{1}：{2}</translation>
    </message>
</context>
<context>
    <name>BadModelPart</name>
    <message>
        <source>its &quot;{0}&quot; cannot be read</source>
        <translation>无法读取其中的“{0}”</translation>
    </message>
</context>
<context>
    <name>BarReading</name>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
</context>
<context>
    <name>BarScoring</name>
    <message>
        <source>Scoring</source>
        <translation>正在评估</translation>
    </message>
</context>
<context>
    <name>BarSlurm</name>
    <message>
        <source>{0} tasks in the queue</source>
        <translation>队列中有 {0} 个任务</translation>
    </message>
</context>
<context>
    <name>BarStudy</name>
    <message>
        <source>{0} of {1} runs</source>
        <translation>{0}/{1} 次运行</translation>
    </message>
</context>
<context>
    <name>BarTraining</name>
    <message>
        <source>epoch {0}, {1} texts a second</source>
        <translation>第 {0} 轮，每秒 {1} 条文本</translation>
    </message>
</context>
<context>
    <name>BarWriting</name>
    <message>
        <source>Writing {0}</source>
        <translation>正在写入 {0}</translation>
    </message>
</context>
<context>
    <name>BaselineFitted</name>
    <message>
        <source>Linear baseline ({0}): validation accuracy {1}, macro-F1 {2}</source>
        <translation>线性基线（{0}）：验证准确率 {1}，宏 F1 {2}</translation>
    </message>
</context>
<context>
    <name>BatchLargerThanData</name>
    <message>
        <source>There are only {0} training rows, fewer than batch_size={1}: each step takes them all.</source>
        <translation>训练集只有 {0} 行，少于 batch_size={1}，因此每一步都会使用全部数据。</translation>
    </message>
</context>
<context>
    <name>Bf16Emulated</name>
    <message>
        <source>This processor has no bf16 instructions, so precision=bf16 is slower here than fp32.</source>
        <translation>此处理器没有 bf16 指令，因此 precision=bf16 反而比 fp32 慢。</translation>
    </message>
</context>
<context>
    <name>BlankNeedsSeveral</name>
    <message>
        <source>A blank can mean that no label applies only where a text may have any number of labels{flag}.</source>
        <translation>只有在一条文本可以有任意多个标签时{flag}，空白才能表示没有适用的标签。</translation>
    </message>
</context>
<context>
    <name>BlanksInOldWorkbook</name>
    <message>
        <source>{0}:{1}: the column &quot;{2}&quot; has blank cells, and in an .xls file formulas read as blank too. If it has formulas, save the file as xlsx.</source>
        <translation>{0}:{1}：列“{2}”有空白单元格，而 .xls 文件中的公式也会被读作空白。如果该列有公式，请把文件存为 xlsx。</translation>
    </message>
</context>
<context>
    <name>BlanksMayBeNone</name>
    <message>
        <source>Rows with a blank label, kept as unlabelled text: {0}. If no label applies to them, say so{flag}.</source>
        <translation>有 {0} 行标签为空，已作为无标签文本保留。如果这些行确实没有适用的标签，请加以说明{flag}。</translation>
    </message>
</context>
<context>
    <name>CannotCreateFile</name>
    <message>
        <source>Cannot write {0}: {1}. Choose a place that exists and that you may write to.</source>
        <translation>无法写入 {0}：{1}。请选择一个已存在且有写入权限的位置。</translation>
    </message>
</context>
<context>
    <name>CannotOpenFile</name>
    <message>
        <source>Cannot open {0}: {1}. Check the path and its permissions.</source>
        <translation>无法打开 {0}：{1}。请检查路径及其权限。</translation>
    </message>
</context>
<context>
    <name>CannotPrint</name>
    <message>
        <source>Cannot write the output: {0}.</source>
        <translation>无法写入输出：{0}。</translation>
    </message>
</context>
<context>
    <name>CannotReadFile</name>
    <message>
        <source>Cannot read {0}: {1}.</source>
        <translation>无法读取 {0}：{1}。</translation>
    </message>
</context>
<context>
    <name>CannotStartProgram</name>
    <message>
        <source>Cannot start {0}: {1}. Check that it is installed and on the PATH.</source>
        <translation>无法启动 {0}：{1}。请确认它已安装且在 PATH 中。</translation>
    </message>
</context>
<context>
    <name>CannotWriteFile</name>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>无法写入 {0}：{1}。</translation>
    </message>
</context>
<context>
    <name>CaptionAgreement</name>
    <message>
        <source>Agreement between coders</source>
        <translation>编码员之间的一致性</translation>
    </message>
</context>
<context>
    <name>CaptionByClass</name>
    <message>
        <source>Agreement on each class</source>
        <translation>各类别的一致性</translation>
    </message>
</context>
<context>
    <name>CaptionConfusions</name>
    <message>
        <source>Classes that coders confused</source>
        <translation>编码员混淆的类别</translation>
    </message>
</context>
<context>
    <name>CardAccuracy</name>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
</context>
<context>
    <name>CardDecidesOtherwise</name>
    <message>
        <source>The model was changed after that score.</source>
        <translation>得到这个分数之后，模型有过改动。</translation>
    </message>
</context>
<context>
    <name>CardFromNames</name>
    <message>
        <source>Made from the names of the classes of {0}, without any label, on {1}.</source>
        <translation>于 {1} 根据 {0} 的类别名生成，未使用任何标签。</translation>
    </message>
</context>
<context>
    <name>CardMacroF1</name>
    <message>
        <source>Macro-F1</source>
        <translation>宏 F1</translation>
    </message>
</context>
<context>
    <name>CardTested</name>
    <message>
        <source>{0} {1}, likely between {2} and {3}, on {4} test rows.</source>
        <translation>{0} {1}，很可能在 {2} 到 {3} 之间（{4} 行测试数据）。</translation>
    </message>
</context>
<context>
    <name>CardTrained</name>
    <message>
        <source>Trained on {0} rows of {1}, on {2}.</source>
        <translation>于 {2} 用 {1} 的 {0} 行训练。</translation>
    </message>
</context>
<context>
    <name>CardValidated</name>
    <message>
        <source>{0} {1}, likely between {2} and {3}, on {4} validation rows, which flatter it.</source>
        <translation>{0} {1}，很可能在 {2} 到 {3} 之间（{4} 行验证数据，分数会偏高）。</translation>
    </message>
</context>
<context>
    <name>CellDone</name>
    <message>
        <source>{0}: validation accuracy {1}</source>
        <translation>{0}：验证准确率 {1}</translation>
    </message>
</context>
<context>
    <name>CellExited</name>
    <message>
        <source>Its process ended with status {0}. See {1}.</source>
        <translation>其进程以状态 {0} 退出。请查看 {1}。</translation>
    </message>
</context>
<context>
    <name>CellFailed</name>
    <message>
        <source>{0} failed: {1}</source>
        <translation>{0} 失败：{1}</translation>
    </message>
</context>
<context>
    <name>CellKilled</name>
    <message>
        <source>Its process was killed by signal {0}, perhaps for lack of memory. See {1}.</source>
        <translation>其进程被信号 {0} 终止，可能是内存不足。请查看 {1}。</translation>
    </message>
</context>
<context>
    <name>CellNotText</name>
    <message>
        <source>{0}:{1}: the cell in column {2} holds bytes that are not valid text. Type it again, or save the file again from a spreadsheet.</source>
        <translation>{0}:{1}：第 {2} 列的单元格含有不是有效文本的字节。请重新输入，或用表格软件重新保存该文件。</translation>
    </message>
</context>
<context>
    <name>CellRetried</name>
    <message>
        <source>{0} failed last time, and is tried again: {1}</source>
        <translation>{0} 上次失败，现在重试：{1}</translation>
    </message>
</context>
<context>
    <name>CellVanished</name>
    <message>
        <source>Its process was killed before it could say why, most likely for lack of memory. On Slurm, ask for more, as in --sbatch=--mem=8G. See {0}.</source>
        <translation>进程还没来得及说明原因就被终止，很可能是内存不足。在 Slurm 上请申请更多内存，如 --sbatch=--mem=8G。详见 {0}。</translation>
    </message>
</context>
<context>
    <name>CellsJoined</name>
    <message>
        <source>{0}:{1}: the row has too many cells, which were read as one text ({2} such rows in all). If that is wrong, put the texts in quotes.</source>
        <translation>{0}:{1}：该行单元格过多，已合并为一条文本（共 {2} 行如此）。如果不对，请给文本加上引号。</translation>
    </message>
</context>
<context>
    <name>ChatLog</name>
    <message>
        <source>{0} is a chat export or a log, with times and senders among its texts. Convert it to a table with a row for each message, and the time, the sender and the text in columns of their own. To take each line as it is, choose that format{flag}.</source>
        <translation>{0} 是聊天记录或日志，文本中夹杂着时间和发送者。请把它转换成表格：每条消息一行，时间、发送者和文本各占一列。若要按原样读取每一行，请选择该格式{flag}。</translation>
    </message>
</context>
<context>
    <name>CheckpointDamaged</name>
    <message>
        <source>{0} is damaged: its contents do not match their checksum. Restore it from a copy, or remove it, and `attune-cli resume` repeats the run from its start.</source>
        <translation>{0} 已损坏：内容与校验和不符。请从副本恢复；或将其删除，`attune-cli resume` 会从头重做这次运行。</translation>
    </message>
</context>
<context>
    <name>CheckpointTooNew</name>
    <message>
        <source>{0} has the checkpoint format {1}, and this Attune reads up to {2}. Update Attune.</source>
        <translation>{0} 的检查点格式为 {1}，而此版本的 Attune 最高只能读取 {2}。请更新 Attune。</translation>
    </message>
</context>
<context>
    <name>ChecksLacking</name>
    <message>
        <source>How often the suggestions are right will show after a few more checks.</source>
        <translation>再抽查几条，就能看出建议有多准。</translation>
    </message>
</context>
<context>
    <name>ChecksumDiffers</name>
    <message>
        <source>{0} is damaged: its contents do not match their checksum. Use another copy.</source>
        <translation>{0} 已损坏：内容与校验和不符。请换用另一份副本。</translation>
    </message>
</context>
<context>
    <name>ClassFromFileName</name>
    <message>
        <source>{0} has no label column, so all its texts have the class &quot;{1}&quot;, from its name.</source>
        <translation>{0} 没有标签列，因此按文件名将其中所有文本归为“{1}”类。</translation>
    </message>
</context>
<context>
    <name>ClassUnseen</name>
    <message>
        <source>{0}: the class &quot;{1}&quot; is not in the training rows, so its rows ({2}) count as wrong.</source>
        <translation>{0}：训练集中没有类别“{1}”，因此该类的 {2} 行均计为错误。</translation>
    </message>
</context>
<context>
    <name>ClassesNeverPredicted</name>
    <message>
        <source>The model never answers {0}.</source>
        <translation>模型从未预测出 {0}。</translation>
    </message>
</context>
<context>
    <name>ClassesTiny</name>
    <message>
        <source>These classes have fewer than {0} rows, too few to learn well: {1}.</source>
        <translation>以下类别不足 {0} 行，难以学好：{1}。</translation>
    </message>
</context>
<context>
    <name>CoderFile</name>
    <message>
        <source>the file</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>CoderOwner</name>
    <message>
        <source>me</source>
        <translation>我</translation>
    </message>
</context>
<context>
    <name>CodersAgree</name>
    <message>
        <source>{0} coders labelled {1} rows in common, and agree {2}% of the time.</source>
        <translation>{0} 位编码员共同标注了 {1} 行，一致率为 {2}%。</translation>
    </message>
</context>
<context>
    <name>ColumnAccuracy</name>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
</context>
<context>
    <name>ColumnChanges</name>
    <message>
        <source>Changes</source>
        <translation>调整</translation>
    </message>
</context>
<context>
    <name>ColumnClass</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>ColumnConfusion</name>
    <message>
        <source>True \ predicted</source>
        <translation>真实 \ 预测</translation>
    </message>
</context>
<context>
    <name>ColumnFolder</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>ColumnInterval</name>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
</context>
<context>
    <name>ColumnLoss</name>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
</context>
<context>
    <name>ColumnMacroF1</name>
    <message>
        <source>Macro-F1</source>
        <translation>宏 F1</translation>
    </message>
</context>
<context>
    <name>ColumnModel</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>ColumnName</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>ColumnNetwork</name>
    <message>
        <source>Network alone</source>
        <translation>仅网络</translation>
    </message>
</context>
<context>
    <name>ColumnPrecision</name>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
</context>
<context>
    <name>ColumnRecall</name>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
</context>
<context>
    <name>ColumnRows</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
</context>
<context>
    <name>ColumnState</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>ColumnSteps</name>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>ColumnThreshold</name>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
</context>
<context>
    <name>ColumnToken</name>
    <message>
        <source>Token</source>
        <translation>词元</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>List the models and the presets</source>
        <translation>列出模型和预设</translation>
    </message>
    <message>
        <source>List the settings</source>
        <translation>列出设置</translation>
    </message>
    <message>
        <source>Only those that affect this model</source>
        <translation>只列出对该模型有效的设置</translation>
    </message>
    <message>
        <source>Print a Markdown page</source>
        <translation>输出 Markdown 页面</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>以 JSON 输出结果</translation>
    </message>
    <message>
        <source>The files&apos; encoding, such as gb18030</source>
        <translation>文件的编码，例如 gb18030</translation>
    </message>
    <message>
        <source>Names, or numbers from 1; several are joined</source>
        <translation>列名，或从 1 开始的列号；多列会被拼接</translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number</source>
        <translation>工作簿中的工作表，用名称或序号指定</translation>
    </message>
    <message>
        <source>The first row names the columns</source>
        <translation>第一行是列名</translation>
    </message>
    <message>
        <source>The first row is data</source>
        <translation>第一行是数据</translation>
    </message>
    <message>
        <source>Score a model on labelled texts</source>
        <translation>用带标签的文本评估模型</translation>
    </message>
    <message>
        <source>A model file, or the folder of a run</source>
        <translation>模型文件或运行文件夹</translation>
    </message>
    <message>
        <source>The labelled texts</source>
        <translation>带标签的文本</translation>
    </message>
    <message>
        <source>Threads to compute with</source>
        <translation>计算所用的线程数</translation>
    </message>
    <message>
        <source>auto, cpu or cuda</source>
        <translation>auto、cpu 或 cuda</translation>
    </message>
    <message>
        <source>Say what is read from labelled files, and what is odd</source>
        <translation>报告从带标签的文件中读到的内容及异常之处</translation>
    </message>
    <message>
        <source>Files or folders, read as one set</source>
        <translation>文件或文件夹，作为一个数据集读取</translation>
    </message>
    <message>
        <source>A validation file to compare with</source>
        <translation>用于对照的验证文件</translation>
    </message>
    <message>
        <source>A test file to compare with</source>
        <translation>用于对照的测试文件</translation>
    </message>
    <message>
        <source>Texts without labels</source>
        <translation>无标签文本</translation>
    </message>
    <message>
        <source>Word vectors, to measure their coverage</source>
        <translation>词向量，用于统计其覆盖率</translation>
    </message>
    <message>
        <source>Words to keep whole, one on each line</source>
        <translation>不切分的词，每行一个</translation>
    </message>
    <message>
        <source>A setting of the tokenizer or the split</source>
        <translation>分词或数据划分的一项设置</translation>
    </message>
    <message>
        <source>Print the man page</source>
        <translation>输出 man 手册页</translation>
    </message>
    <message>
        <source>en or zh_CN</source>
        <translation>en 或 zh_CN</translation>
    </message>
    <message>
        <source>Classify a text, a file, or lines from standard input</source>
        <translation>对一条文本、一个文件或标准输入的各行进行分类</translation>
    </message>
    <message>
        <source>The texts, or - for lines from standard input</source>
        <translation>文本文件；- 表示从标准输入逐行读取</translation>
    </message>
    <message>
        <source>One text to classify</source>
        <translation>要分类的一条文本</translation>
    </message>
    <message>
        <source>Write the rows to a .xlsx, .csv or .jsonl file</source>
        <translation>将各行写入 .xlsx、.csv 或 .jsonl 文件</translation>
    </message>
    <message>
        <source>Add tokens, attention and attributions</source>
        <translation>附上词元、注意力和归因</translation>
    </message>
    <message>
        <source>List the runs in a folder</source>
        <translation>列出文件夹中的运行</translation>
    </message>
    <message>
        <source>A workspace or a study; else the default</source>
        <translation>工作区或实验；省略时为默认工作区</translation>
    </message>
    <message>
        <source>Print CSV, with the settings that differ</source>
        <translation>输出 CSV，并附上各不相同的设置</translation>
    </message>
    <message>
        <source>The folder of a run</source>
        <translation>运行文件夹</translation>
    </message>
    <message>
        <source>The folder to write to</source>
        <translation>要写入的文件夹</translation>
    </message>
    <message>
        <source>split, predictions, topics or sentences; may be repeated</source>
        <translation>split、predictions、topics 或 sentences；可重复指定</translation>
    </message>
    <message>
        <source>Where the run&apos;s data was moved to</source>
        <translation>该运行的数据移动后所在的位置</translation>
    </message>
    <message>
        <source>Run a study, or go on with it, and report its results</source>
        <translation>执行或继续一项实验，并报告结果</translation>
    </message>
    <message>
        <source>The study&apos;s TOML file</source>
        <translation>实验的 TOML 文件</translation>
    </message>
    <message>
        <source>The folder for its runs and results</source>
        <translation>存放其运行和结果的文件夹</translation>
    </message>
    <message>
        <source>The folder that its data&apos;s paths start from</source>
        <translation>其数据路径的起始文件夹</translation>
    </message>
    <message>
        <source>Runs at a time on this computer</source>
        <translation>在本机上同时进行的运行数</translation>
    </message>
    <message>
        <source>Only list the runs that it takes</source>
        <translation>只列出所需的运行</translation>
    </message>
    <message>
        <source>Only report the runs that DIR holds so far</source>
        <translation>只报告 DIR 中已有的运行</translation>
    </message>
    <message>
        <source>Submit the missing runs as Slurm job arrays</source>
        <translation>将尚缺的运行提交为 Slurm 作业数组</translation>
    </message>
    <message>
        <source>Slurm: the partition</source>
        <translation>Slurm：分区</translation>
    </message>
    <message>
        <source>Slurm: a task&apos;s time limit, such as 2:00:00</source>
        <translation>Slurm：每个任务的时限，例如 2:00:00</translation>
    </message>
    <message>
        <source>Slurm: cores for each task</source>
        <translation>Slurm：每个任务的核数</translation>
    </message>
    <message>
        <source>Slurm: the most tasks at a time</source>
        <translation>Slurm：同时执行的任务数上限</translation>
    </message>
    <message>
        <source>Slurm: as in --sbatch=--mem=8G; may be repeated</source>
        <translation>Slurm：用法如 --sbatch=--mem=8G；可重复指定</translation>
    </message>
    <message>
        <source>Slurm: wait for the tasks, and then report</source>
        <translation>Slurm：等待任务结束后再报告</translation>
    </message>
    <message>
        <source>Do one run of a study; `study` calls this</source>
        <translation>执行实验中的一次运行；由 `study` 调用</translation>
    </message>
    <message>
        <source>The study&apos;s folder</source>
        <translation>实验文件夹</translation>
    </message>
    <message>
        <source>The name of the run</source>
        <translation>运行的名称</translation>
    </message>
    <message>
        <source>End when this process does</source>
        <translation>随此进程一同结束</translation>
    </message>
    <message>
        <source>Ask Slurm for a restart on SIGUSR1</source>
        <translation>收到 SIGUSR1 时请求 Slurm 重新排队</translation>
    </message>
    <message>
        <source>A new folder for the run</source>
        <translation>存放该运行的新文件夹</translation>
    </message>
    <message>
        <source>The run&apos;s name; without --out, it gets a folder in the workspace</source>
        <translation>运行的名称；未指定 --out 时，会在工作区中为其新建文件夹</translation>
    </message>
    <message>
        <source>Notes to keep with the run</source>
        <translation>随运行保存的备注</translation>
    </message>
    <message>
        <source>A setting; may be repeated</source>
        <translation>一项设置；可重复指定</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>Labelled texts; may be repeated</source>
        <translation>带标签的文本；可重复指定</translation>
    </message>
    <message>
        <source>Validation rows; else they are set aside</source>
        <translation>验证集；省略时从训练数据中留出</translation>
    </message>
    <message>
        <source>Test rows; else they are set aside</source>
        <translation>测试集；省略时从训练数据中留出</translation>
    </message>
    <message>
        <source>One that `attune-cli models` lists</source>
        <translation>`attune-cli models` 列出的某个模型</translation>
    </message>
    <message>
        <source>Settings that `attune-cli models` lists</source>
        <translation>`attune-cli models` 列出的某个预设</translation>
    </message>
    <message>
        <source>Settings from a file</source>
        <translation>从文件读取设置</translation>
    </message>
    <message>
        <source>Word vectors to start from</source>
        <translation>用作初始值的词向量</translation>
    </message>
    <message>
        <source>More texts, without labels</source>
        <translation>更多无标签文本</translation>
    </message>
    <message>
        <source>Words to keep whole, one to a line</source>
        <translation>不切分的词，每行一个</translation>
    </message>
    <message>
        <source>The same seed repeats a run</source>
        <translation>相同的随机种子可复现一次运行</translation>
    </message>
    <message>
        <source>Go on with a run from its checkpoint</source>
        <translation>从检查点继续一次运行</translation>
    </message>
    <message>
        <source>Repeat a run from its start, live changes included</source>
        <translation>从头重放一次运行，包括其间的实时调整</translation>
    </message>
    <message>
        <source>Start a run from another&apos;s checkpoint, with other settings</source>
        <translation>从另一次运行的检查点出发，以不同设置开始新运行</translation>
    </message>
    <message>
        <source>A language model to start from</source>
        <translation>用作起点的语言模型</translation>
    </message>
    <message>
        <source>Train a language model for later runs to start from</source>
        <translation>训练语言模型，供之后的运行用作起点</translation>
    </message>
    <message>
        <source>Labelled texts; else the run&apos;s own rows</source>
        <translation>带标签的文本；省略时使用该运行自己的数据</translation>
    </message>
    <message>
        <source>Of a run&apos;s rows: valid (the default), test or train</source>
        <translation>使用运行的哪部分数据：valid（默认）、test 或 train</translation>
    </message>
    <message>
        <source>Another model, for the same rows</source>
        <translation>在相同数据上比较的另一个模型</translation>
    </message>
    <message>
        <source>A text to explain or to attack</source>
        <translation>要解释或攻击的文本</translation>
    </message>
    <message>
        <source>Leave out this token, counted from 1</source>
        <translation>去掉这个词元，从 1 开始计</translation>
    </message>
    <message>
        <source>Only rows with this label</source>
        <translation>只看带此标签的行</translation>
    </message>
    <message>
        <source>Only rows with this prediction</source>
        <translation>只看预测为此类别的行</translation>
    </message>
    <message>
        <source>Only rows that the model gets wrong</source>
        <translation>只看模型分错的行</translation>
    </message>
    <message>
        <source>Only rows that hold this text</source>
        <translation>只看包含此文本的行</translation>
    </message>
    <message>
        <source>loss (the default), confidence, doubt or row</source>
        <translation>loss（默认）、confidence、doubt 或 row</translation>
    </message>
    <message>
        <source>How many rows, or words of a topic, to list</source>
        <translation>列出多少行，或每个主题的多少个词</translation>
    </message>
    <message>
        <source>How many rows to measure on</source>
        <translation>在多少行上测量</translation>
    </message>
    <message>
        <source>The same seed draws the same sample</source>
        <translation>相同的种子会抽到相同的样本</translation>
    </message>
    <message>
        <source>The sizes of the attack</source>
        <translation>攻击的各个强度</translation>
    </message>
    <message>
        <source>token (the default) or text</source>
        <translation>token（默认）或 text</translation>
    </message>
    <message>
        <source>The vectors to map: sentences (the default) or topics</source>
        <translation>用于绘制分布图的向量：sentences（默认）或 topics</translation>
    </message>
    <message>
        <source>auto, model, cross-fitted or both</source>
        <translation>auto、model、cross-fitted 或 both</translation>
    </message>
    <message>
        <source>errors, compare, sentence, heatmaps, faithfulness, key-phrases, timeline, robustness, attack, topics, map, confidence or wrong-labels</source>
        <translation>errors、compare、sentence、heatmaps、faithfulness、key-phrases、timeline、robustness、attack、topics、map、confidence 或 wrong-labels</translation>
    </message>
    <message>
        <source>See why a model answers as it does</source>
        <translation>查看模型为何给出这样的结果</translation>
    </message>
    <message>
        <source>Fit topic models, and score their topics</source>
        <translation>拟合主题模型，并评估其主题</translation>
    </message>
    <message>
        <source>A TOML file of data, lists and settings</source>
        <translation>包含数据、各列表和设置的 TOML 文件</translation>
    </message>
    <message>
        <source>lda, vae, prodlda, avb, avbc-unsupervised, avbc, avbc-head</source>
        <translation>lda、vae、prodlda、avb、avbc-unsupervised、avbc、avbc-head</translation>
    </message>
    <message>
        <source>counts, tf, tfidf</source>
        <translation>counts、tf、tfidf</translation>
    </message>
    <message>
        <source>svm, knn, tree</source>
        <translation>svm、knn、tree</translation>
    </message>
    <message>
        <source>How many seeds, or a list of them</source>
        <translation>随机种子的个数，或种子列表</translation>
    </message>
    <message>
        <source>The number of topics</source>
        <translation>主题的数量</translation>
    </message>
    <message>
        <source>Words to list for each topic</source>
        <translation>每个主题列出的词数</translation>
    </message>
    <message>
        <source>test, or valid while choosing settings</source>
        <translation>test；挑选设置时用 valid</translation>
    </message>
    <message>
        <source>Word vectors for AVBC&apos;s classifier</source>
        <translation>供 AVBC 的分类器使用的词向量</translation>
    </message>
    <message>
        <source>Keep this sentence&apos;s heatmaps, epoch by epoch</source>
        <translation>逐轮保存这个句子的热力图</translation>
    </message>
    <message>
        <source>Write the heatmaps as HTML, or a whole list as CSV or xlsx</source>
        <translation>把热力图写成 HTML，或把整个列表写成 CSV 或 xlsx</translation>
    </message>
    <message>
        <source>Of a blend, take the network alone</source>
        <translation>对融合模型，只取其中的网络</translation>
    </message>
    <message>
        <source>Rows with the same value in it stay in one part</source>
        <translation>此列取值相同的行划入同一部分</translation>
    </message>
    <message>
        <source>Also score rows that the model was trained on</source>
        <translation>模型训练过的行也参与评分</translation>
    </message>
    <message>
        <source>List the pretrained encoders, download one, or clear their cache</source>
        <translation>列出预训练编码器、下载编码器或清除其缓存</translation>
    </message>
    <message>
        <source>get downloads an encoder, and clear deletes the cached states</source>
        <translation>get 下载编码器，clear 删除缓存的状态</translation>
    </message>
    <message>
        <source>The encoder to get</source>
        <translation>要下载的编码器</translation>
    </message>
    <message>
        <source>Turn texts into a pretrained encoder&apos;s vectors</source>
        <translation>把文本转换为预训练编码器的向量</translation>
    </message>
    <message>
        <source>Write the vectors to a .tsv, .csv or .jsonl file</source>
        <translation>把向量写入 .tsv、.csv 或 .jsonl 文件</translation>
    </message>
    <message>
        <source>Save the run&apos;s model as one whole file</source>
        <translation>把该运行的模型保存为一个完整的文件</translation>
    </message>
    <message>
        <source>Only rows that have this label and did not get it</source>
        <translation>只列出有此标签却没被判出的行</translation>
    </message>
    <message>
        <source>Only rows that got this label and lack it</source>
        <translation>只列出没有此标签却被判出的行</translation>
    </message>
    <message>
        <source>single or multiple: how many labels a text may have</source>
        <translation>single 或 multiple：一条文本可以有几个标签</translation>
    </message>
    <message>
        <source>What stands between the labels in one cell</source>
        <translation>同一单元格中各标签之间的分隔符</translation>
    </message>
    <message>
        <source>Give a class only from this probability on</source>
        <translation>概率达到此值才给出该类别</translation>
    </message>
    <message>
        <source>Give no class to a text unlike those in training</source>
        <translation>与训练文本不像的文本不给类别</translation>
    </message>
    <message>
        <source>The class to attribute; else the most probable one</source>
        <translation>要归因的类别；默认是概率最高的类别</translation>
    </message>
    <message>
        <source>Show a model&apos;s thresholds, or save it with others</source>
        <translation>显示模型的阈值，或换用别的阈值保存</translation>
    </message>
    <message>
        <source>Save the changed model here</source>
        <translation>把修改后的模型保存到这里</translation>
    </message>
    <message>
        <source>Label the texts of a spreadsheet, and count the classes</source>
        <translation>标注表格中的文本，并统计各类别</translation>
    </message>
    <message>
        <source>The folder of a labelling project</source>
        <translation>标注项目的文件夹</translation>
    </message>
    <message>
        <source>Classes to start with, or to add</source>
        <translation>初始的类别，或要添加的类别</translation>
    </message>
    <message>
        <source>The same seed draws the same checks</source>
        <translation>种子相同，抽查的行就相同</translation>
    </message>
    <message>
        <source>Give the shares for each value, or each month, of this column</source>
        <translation>按此列的每个值或每个月份给出占比</translation>
    </message>
    <message>
        <source>csv, tsv, semicolon, pipe, label-first, label-last, xlsx, xls, ods, jsonl, json, fasttext, lines, folders, nlpcc-emotion or nlpcc-reviews</source>
        <translation>csv、tsv、semicolon、pipe、label-first、label-last、xlsx、xls、ods、jsonl、json、fasttext、lines、folders、nlpcc-emotion 或 nlpcc-reviews</translation>
    </message>
    <message>
        <source>Any text that stands between the cells</source>
        <translation>单元格之间的任意分隔文本</translation>
    </message>
    <message>
        <source>Rename or merge classes, or drop them with nothing after =. OLD may be a range, LOW..HIGH</source>
        <translation>重命名或合并类别；= 后留空则丢弃。OLD 可以是范围 LOW..HIGH</translation>
    </message>
    <message>
        <source>Words to leave out, one on each line</source>
        <translation>要去掉的词，每行一个</translation>
    </message>
    <message>
        <source>Write a study&apos;s tables for a paper, as LaTeX, Markdown, HTML and xlsx</source>
        <translation>把实验的表格写成论文可用的 LaTeX、Markdown、HTML 和 xlsx</translation>
    </message>
    <message>
        <source>The folder for the tables</source>
        <translation>存放表格的文件夹</translation>
    </message>
    <message>
        <source>Of accuracy, macro_precision, macro_recall, macro_f1 and micro_f1</source>
        <translation>可选 accuracy、macro_precision、macro_recall、macro_f1 和 micro_f1</translation>
    </message>
    <message>
        <source>The row that the others are tested against; the first by default</source>
        <translation>显著性检验的对照行，默认为第一行</translation>
    </message>
    <message>
        <source>The tables&apos; language: en or zh</source>
        <translation>表格的语言：en 或 zh</translation>
    </message>
    <message>
        <source>Compute for the Python module, which calls this</source>
        <translation>为 Python 模块计算，由该模块调用</translation>
    </message>
    <message>
        <source>A folder to keep the fits and results in</source>
        <translation>用于保存拟合和结果的文件夹</translation>
    </message>
    <message>
        <source>The texts or labels; for set, lines of an id, a tab and a label</source>
        <translation>文本或标签；对 set 而言，每行是编号、制表符和标签</translation>
    </message>
    <message>
        <source>What belongs in a class</source>
        <translation>哪些内容属于某个类别</translation>
    </message>
    <message>
        <source>Who gave these labels</source>
        <translation>这些标签是谁给的</translation>
    </message>
    <message>
        <source>Only say what adding or importing would do</source>
        <translation>只说明添加或导入会有什么结果</translation>
    </message>
    <message>
        <source>Of a sheet&apos;s rows, those that others label too; 0.25 by default</source>
        <translation>表中由其他人同时标注的行所占的比例；默认为 0.25</translation>
    </message>
    <message>
        <source>Columns that a sheet shows beside the text</source>
        <translation>表中显示在文本旁边的列</translation>
    </message>
    <message>
        <source>How many rows: by default 20 to list, or 200 for a sheet</source>
        <translation>行数：默认列出 20 行，给同事的表为 200 行</translation>
    </message>
    <message>
        <source>A name, or a number from 1; or several columns of ticks or of label names</source>
        <translation>列名，或从 1 开始的列号；也可以是多个勾选列或标签名称列</translation>
    </message>
    <message>
        <source>In columns of shares, the least that gives a label (0.5)</source>
        <translation>标签列为比例时，给出标签所需的最低值（0.5）</translation>
    </message>
    <message>
        <source>A blank label means that none applies to the row</source>
        <translation>标签为空表示该行没有适用的标签</translation>
    </message>
    <message>
        <source>A pretrained encoder: auto, best, a name on the Hub, or a folder. It is downloaded if it is missing</source>
        <translation>预训练编码器：auto、best、Hub 上的名称或一个文件夹。缺少时会下载</translation>
    </message>
    <message>
        <source>Start from this step, by replaying up to it</source>
        <translation>先重放到这一步，再从这一步开始</translation>
    </message>
    <message>
        <source>Fail unless the model is shown to be less than this much worse</source>
        <translation>除非能表明模型变差的幅度小于此值，否则以失败退出</translation>
    </message>
    <message>
        <source>Take the probe alone, as an ONNX export holds it</source>
        <translation>只用探针，即 ONNX 导出所含的部分</translation>
    </message>
    <message>
        <source>How often answers that need no review must be right</source>
        <translation>无须复核的结果至少要有多大比例正确</translation>
    </message>
    <message>
        <source>Labelled texts for the goal; else the run&apos;s validation rows</source>
        <translation>用来确定目标的带标签文本；默认用该运行的验证行</translation>
    </message>
    <message>
        <source>Mark answers less sure than this for review; by default the model&apos;s policy, else 0.7, or 0.6 for each of several labels</source>
        <translation>把握低于此值的结果标为待复核；默认按模型的复核规则，没有则为 0.7，多标签时每个标签为 0.6</translation>
    </message>
    <message>
        <source>Write a run&apos;s rows and vectors as CSV, or its model as a file or as ONNX</source>
        <translation>把运行的各行和向量写成 CSV，或把它的模型写成文件或 ONNX</translation>
    </message>
    <message>
        <source>Write the encoder and the probe of a run or a model file as ONNX</source>
        <translation>把运行或模型文件的编码器和探针写成 ONNX</translation>
    </message>
    <message>
        <source>Answer over HTTP, and show a page to try the model</source>
        <translation>通过 HTTP 提供分类，并给出一个试用模型的页面</translation>
    </message>
    <message>
        <source>The address to listen on; by default 127.0.0.1</source>
        <translation>监听的地址；默认为 127.0.0.1</translation>
    </message>
    <message>
        <source>By default 8080; 0 takes a free one</source>
        <translation>默认为 8080；0 表示任选一个空闲端口</translation>
    </message>
    <message>
        <source>Holds the key that clients must send</source>
        <translation>存放客户端必须发送的密钥</translation>
    </message>
    <message>
        <source>Texts in one request; by default 256</source>
        <translation>一个请求中的文本数；默认为 256</translation>
    </message>
    <message>
        <source>Texts that may wait; by default 1024</source>
        <translation>可排队等候的文本数；默认为 1024</translation>
    </message>
    <message>
        <source>Seconds to receive a request, and to answer it; by default 30</source>
        <translation>接收请求和作出回答各自的时限（秒）；默认为 30</translation>
    </message>
    <message>
        <source>new, add, import, remove, groups, next, set, undo, redo, classes, sheet, agreement, status, report, model or export</source>
        <translation>new、add、import、remove、groups、next、set、undo、redo、classes、sheet、agreement、status、report、model 或 export</translation>
    </message>
    <message>
        <source>useful (the default), checks, unsure, wrong, disputed or edited</source>
        <translation>useful（默认）、checks、unsure、wrong、disputed 或 edited</translation>
    </message>
    <message>
        <source>Compare the classes by the ratings in this column</source>
        <translation>按这一列的评分比较各类别</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写出的文件</translation>
    </message>
</context>
<context>
    <name>CommonestLabelsScore</name>
    <message>
        <source>The accuracy counts texts whose labels are all right; always giving the commonest labels would score {0}.</source>
        <translation>准确率只计标签全对的文本；总是给出最常见的标签组合可得 {0}。</translation>
    </message>
</context>
<context>
    <name>ConfigIsEmpty</name>
    <message>
        <source>{0} holds no settings.</source>
        <translation>{0} 中没有任何设置。</translation>
    </message>
</context>
<context>
    <name>ConvertToTable</name>
    <message>
        <source>{0} is in the format {1}, which Attune does not read. Save its rows as CSV or xlsx, with a text in each row.</source>
        <translation>{0} 是 {1} 格式，Attune 不能读取。请把它的各行存为 CSV 或 xlsx，每行一条文本。</translation>
    </message>
</context>
<context>
    <name>ConvertWithPandas</name>
    <message>
        <source>{0} is in the format {1}, which Attune does not read. Save it as CSV; in pandas, with {2} and to_csv.</source>
        <translation>{0} 是 {1} 格式，Attune 不能读取。请存为 CSV；在 pandas 中可用 {2} 和 to_csv。</translation>
    </message>
</context>
<context>
    <name>CopiesAcrossGroups</name>
    <message>
        <source>Rows left out because another group, which is scored, has the same text: {0}.</source>
        <translation>因另一个参与评分的组含有相同文本而被排除的行数：{0}。</translation>
    </message>
</context>
<context>
    <name>CopiesThinned</name>
    <message>
        <source>Rows left out because their text has very many copies, which would outweigh the other texts: {0}.</source>
        <translation>因文本副本过多、会压过其他文本而略去的行：{0}。</translation>
    </message>
</context>
<context>
    <name>CoversRows</name>
    <message>
        <source>With one run each, an interval allows for the draw of the test rows, but not for the seed.</source>
        <translation>各只运行一次时，区间考虑了测试集的抽样误差，但未考虑随机种子。</translation>
    </message>
</context>
<context>
    <name>CoversSeedsAndRows</name>
    <message>
        <source>With several seeds on one split, an interval allows for the seeds and for the draw of the test rows, but not for the draw of the training rows.</source>
        <translation>在同一划分上使用多个随机种子时，区间考虑了随机种子和测试集的抽样误差，但未考虑训练集的抽样误差。</translation>
    </message>
</context>
<context>
    <name>CoversSplits</name>
    <message>
        <source>With several splits, an interval is widened for the training rows that they share (the correction of Nadeau and Bengio), and is approximate.</source>
        <translation>使用多个划分时，由于它们共用部分训练数据，区间已相应加宽（Nadeau 和 Bengio 校正），且为近似值。</translation>
    </message>
</context>
<context>
    <name>CudaGone</name>
    <message>
        <source>This run began on CUDA, which is not available here. It goes on with the processor, and will differ slightly from what the card would give.</source>
        <translation>此运行是在 CUDA 上开始的，但这里无法使用 CUDA。将改用处理器继续，结果会与显卡上的略有不同。</translation>
    </message>
</context>
<context>
    <name>CutoffIsNoShare</name>
    <message>
        <source>The cut-off cannot be &quot;{0}&quot;. Give a share above 0 and up to 1, such as 0.5.</source>
        <translation>截断值不能是“{0}”。请给出大于 0 且不超过 1 的比例，例如 0.5。</translation>
    </message>
</context>
<context>
    <name>DatesAmbiguous</name>
    <message>
        <source>In the column &quot;{0}&quot;, a date such as {1} may start with its day, its month or its year. Say which comes first{flag}.</source>
        <translation>列“{0}”中像 {1} 这样的日期，可能日在前、月在前或年在前。请说明哪个在前{flag}。</translation>
    </message>
</context>
<context>
    <name>DeedAdding</name>
    <message>
        <source>the adding of {0}</source>
        <translation>添加 {0}</translation>
    </message>
</context>
<context>
    <name>DeedClasses</name>
    <message>
        <source>the adding or describing of {0}</source>
        <translation>添加或描述 {0}</translation>
    </message>
</context>
<context>
    <name>DeedImport</name>
    <message>
        <source>the import of {0}</source>
        <translation>导入 {0}</translation>
    </message>
</context>
<context>
    <name>DeedLabel</name>
    <message>
        <source>the label &quot;{0}&quot; (rows: {1})</source>
        <translation>标签“{0}”（{1} 行）</translation>
    </message>
</context>
<context>
    <name>DeedLabels</name>
    <message>
        <source>the labelling of {0} rows</source>
        <translation>标注 {0} 行</translation>
    </message>
</context>
<context>
    <name>DeedRemoving</name>
    <message>
        <source>the removal of {0}</source>
        <translation>移除 {0}</translation>
    </message>
</context>
<context>
    <name>DeedRename</name>
    <message>
        <source>the change of {0} to &quot;{1}&quot;</source>
        <translation>把 {0} 改为“{1}”</translation>
    </message>
</context>
<context>
    <name>DeedSheet</name>
    <message>
        <source>the sending of {0}</source>
        <translation>发出 {0}</translation>
    </message>
</context>
<context>
    <name>DeedWithdrawal</name>
    <message>
        <source>the withdrawal of the labels from {0}</source>
        <translation>撤回来自 {0} 的标签</translation>
    </message>
</context>
<context>
    <name>DictionaryEmpty</name>
    <message>
        <source>{0} holds no words. Write one word on each line.</source>
        <translation>{0} 中没有任何词。请每行写一个词。</translation>
    </message>
</context>
<context>
    <name>DictionaryNotUtf8</name>
    <message>
        <source>{0}:{1}: the list of words is not UTF-8. Save it as UTF-8.</source>
        <translation>{0}:{1}：词表不是 UTF-8 编码。请存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>DictionaryTooLarge</name>
    <message>
        <source>{0} has more than the limit of {1} words. Use a part of it.</source>
        <translation>{0} 的词数超过了上限 {1}。请只使用其中一部分。</translation>
    </message>
</context>
<context>
    <name>DifferenceBetter</name>
    <message>
        <source>{0} points, better beyond noise</source>
        <translation>{0} 个百分点，显著更好</translation>
    </message>
</context>
<context>
    <name>DifferenceInNoise</name>
    <message>
        <source>{0} points, within noise</source>
        <translation>{0} 个百分点，在误差范围内</translation>
    </message>
</context>
<context>
    <name>DifferenceUnpaired</name>
    <message>
        <source>no finished runs on the same test rows</source>
        <translation>没有在相同测试集上完成的运行</translation>
    </message>
</context>
<context>
    <name>DifferenceWorse</name>
    <message>
        <source>{0} points, worse beyond noise</source>
        <translation>{0} 个百分点，显著更差</translation>
    </message>
</context>
<context>
    <name>Diverged</name>
    <message>
        <source>At step {0}, the {1} term was not finite. The run is back at its last good weights: the best on validation, or the first if there has been none. Lower {2} before going on.</source>
        <translation>第 {0} 步时，{1} 项不是有限值。运行已退回到上一组正常的权重：验证集上最佳的权重，若尚未验证则为初始权重。请先调低 {2} 再继续。</translation>
    </message>
</context>
<context>
    <name>DivergedAndEnded</name>
    <message>
        <source>{0} To go on from there: attune-cli fork {1} --out NEW_RUN --set {2}={3}</source>
        <translation>{0}要从那里继续：attune-cli fork {1} --out NEW_RUN --set {2}={3}</translation>
    </message>
</context>
<context>
    <name>DownloadAltered</name>
    <message>
        <source>{0} arrived with other contents than its checksum promises, and was deleted. Try again, or use another mirror.</source>
        <translation>{0} 的内容与其校验和不符，已删除。请重试，或换一个镜像。</translation>
    </message>
</context>
<context>
    <name>DownloadDenied</name>
    <message>
        <source>Access to {0} was denied (HTTP {1}). A proxy or a firewall may block it, or the model may need an account. What has arrived is kept, so you can go on from another network or a mirror (HF_ENDPOINT). You can also choose a folder that holds the encoder.</source>
        <translation>访问 {0} 被拒绝（HTTP {1}）。可能是代理或防火墙拦截，也可能是该模型需要账号。已下载的部分仍然保留，可以换一个网络或镜像（HF_ENDPOINT）继续下载，也可以选择存有该编码器的文件夹。</translation>
    </message>
</context>
<context>
    <name>DownloadIsPage</name>
    <message>
        <source>Something else came in place of {0}, such as the network&apos;s login page. Log in with a browser, or check the mirror&apos;s address, and try again; the download goes on where it stopped.</source>
        <translation>收到的不是 {0}，而是其他内容，例如网络的登录页面。请先用浏览器登录，或检查镜像地址，然后重试；下载会从中断处继续。</translation>
    </message>
</context>
<context>
    <name>DownloadTooLarge</name>
    <message>
        <source>{0} is larger than {1} MB. Choose a smaller encoder.</source>
        <translation>{0} 超过 {1} MB。请选择较小的编码器。</translation>
    </message>
</context>
<context>
    <name>DownloadUnverifiable</name>
    <message>
        <source>{0} came without a checksum, so it cannot be verified. Use another mirror, or a folder that holds the encoder.</source>
        <translation>{0} 没有附带校验和，无法验证。请换一个镜像，或使用存有该编码器的文件夹。</translation>
    </message>
</context>
<context>
    <name>EditionIsNoChoice</name>
    <message>
        <source>A new run or study cannot have edition {0}. Leave that setting out. To repeat an earlier run, replay it.</source>
        <translation>新的运行或研究不能使用第 {0} 版规则。请去掉该设置。若要重复早先的运行，请重放它。</translation>
    </message>
</context>
<context>
    <name>EffectClasses</name>
    <message>
        <source>New classes: {0}.</source>
        <translation>新类别：{0}。</translation>
    </message>
</context>
<context>
    <name>EffectDisputes</name>
    <message>
        <source>Rows on which the answers now disagree: {0}. No answer is replaced, and they wait to be settled{flag}.</source>
        <translation>答案出现分歧的行：{0}。没有任何答案被替换，这些行等待裁定{flag}。</translation>
    </message>
</context>
<context>
    <name>EffectReplaced</name>
    <message>
        <source>Rows that had a label and now have another, or none: {0}.</source>
        <translation>原有标签被更改或清除的行：{0}。</translation>
    </message>
</context>
<context>
    <name>EncodeNeedsInput</name>
    <message>
        <source>Give a FILE, or pipe lines of text to standard input.</source>
        <translation>请给出 FILE，或通过管道把文本逐行送到标准输入。</translation>
    </message>
</context>
<context>
    <name>EncodeTakesNoSetting</name>
    <message>
        <source>{0} has no effect on `encode`, which takes encoder_layers, precision and device.</source>
        <translation>{0} 对 `encode` 无效，它只接受 encoder_layers、precision 和 device。</translation>
    </message>
</context>
<context>
    <name>EncoderAndVectors</name>
    <message>
        <source>A pretrained encoder takes the place of word vectors and of a language model, so {0} cannot be used beside it. Leave one out.</source>
        <translation>预训练编码器取代了词向量和语言模型，因此不能同时使用 {0}。请去掉其中一个。</translation>
    </message>
</context>
<context>
    <name>EncoderChanged</name>
    <message>
        <source>The encoder {0} is not the one that this run was trained on. Put the earlier one back, or start a new run.</source>
        <translation>编码器 {0} 不是这次运行训练时所用的那个。请放回原来的编码器，或开始新的运行。</translation>
    </message>
</context>
<context>
    <name>EncoderChosen</name>
    <message>
        <source>Starting from {0}, the encoder for {1}.</source>
        <translation>从 {0} 开始，这是适用于{1}的编码器。</translation>
    </message>
</context>
<context>
    <name>EncoderCopyDamaged</name>
    <message>
        <source>{0} has changed since it was downloaded. Download it again with `attune-cli encoders get {1}`.</source>
        <translation>{0} 在下载之后被改动过。请用 `attune-cli encoders get {1}` 重新下载。</translation>
    </message>
</context>
<context>
    <name>EncoderFileDamaged</name>
    <message>
        <source>{0} is damaged, or not an encoder&apos;s: {1} is missing or wrong. Copy or download it again.</source>
        <translation>{0} 已损坏，或不是编码器的文件：{1} 缺失或有误。请重新复制或下载。</translation>
    </message>
</context>
<context>
    <name>EncoderFileMissing</name>
    <message>
        <source>The encoder {0} has no {1}. Its folder needs config.json, model.safetensors, and tokenizer.json, vocab.txt or sentencepiece.bpe.model.</source>
        <translation>编码器 {0} 缺少 {1}。它的文件夹需要 config.json、model.safetensors，以及 tokenizer.json、vocab.txt 或 sentencepiece.bpe.model。</translation>
    </message>
</context>
<context>
    <name>EncoderFolderMissing</name>
    <message>
        <source>The encoder&apos;s folder {0} is not there. Check the path. If a run began with it and it has moved, put it back, or a link to it.</source>
        <translation>编码器的文件夹 {0} 不存在。请检查路径。如果某次运行用过它而它已被移走，请把它放回原处，或在原处建一个链接。</translation>
    </message>
</context>
<context>
    <name>EncoderHasFewerLayers</name>
    <message>
        <source>{0} is {1}, but there are only {2} layers. Lower it.</source>
        <translation>{0} 为 {1}，但只有 {2} 层。请调低。</translation>
    </message>
</context>
<context>
    <name>EncoderIsPickle</name>
    <message>
        <source>The encoder {0} has its weights only in pytorch_model.bin. That is a pickle, which can run code, so Attune never loads one. If you trust its publisher, convert it with Python&apos;s transformers and torch, and give the folder `converted` as the encoder: {1}</source>
        <translation>编码器 {0} 的权重只有 pytorch_model.bin。这是可以执行代码的 pickle 文件，Attune 从不加载。如果信任其发布者，请用 Python 的 transformers 和 torch 转换，再把文件夹 `converted` 作为编码器：{1}</translation>
    </message>
</context>
<context>
    <name>EncoderIsPointer</name>
    <message>
        <source>{0} is only a Git LFS pointer. Download the weights with `git lfs pull` in that folder, or give the encoder&apos;s name on the Hub.</source>
        <translation>{0} 只是一个 Git LFS 指针。请在该文件夹中用 `git lfs pull` 下载权重，或给出编码器在 Hub 上的名称。</translation>
    </message>
</context>
<context>
    <name>EncoderIsSharded</name>
    <message>
        <source>The encoder {0} has its weights in several files, and Attune reads only one. Join them with Python&apos;s transformers and torch, and give the folder `converted` as the encoder: {1}</source>
        <translation>编码器 {0} 的权重分在多个文件中，而 Attune 只读取一个。请用 Python 的 transformers 和 torch 合并，再把文件夹 `converted` 作为编码器：{1}</translation>
    </message>
</context>
<context>
    <name>EncoderKindUnknown</name>
    <message>
        <source>{0} has {1} &quot;{2}&quot;, which Attune cannot run. Choose a BERT, DistilBERT, RoBERTa or XLM-RoBERTa encoder with its usual tokenizer.</source>
        <translation>{0} 的 {1} 是“{2}”，Attune 无法运行。请选择使用常规分词器的 BERT、DistilBERT、RoBERTa 或 XLM-RoBERTa 编码器。</translation>
    </message>
</context>
<context>
    <name>EncoderNameWrong</name>
    <message>
        <source>{0} is neither a folder nor a name on the Hub, such as intfloat/e5-small-v2. `attune-cli encoders` lists the tested ones.</source>
        <translation>{0} 既不是文件夹，也不是 Hub 上的名称（如 intfloat/e5-small-v2）。`attune-cli encoders` 会列出经过测试的编码器。</translation>
    </message>
</context>
<context>
    <name>EncoderNotHere</name>
    <message>
        <source>The encoder {0} is not on this computer. Download it with `attune-cli encoders get {0}`, or choose it on the Train page.</source>
        <translation>本机没有编码器 {0}。请用 `attune-cli encoders get {0}` 下载，或在“训练”页选择它。</translation>
    </message>
</context>
<context>
    <name>EncoderShapeWrong</name>
    <message>
        <source>In {0}, {1} has the shape [{2}], but config.json calls for [{3}]. Take both files from the same encoder.</source>
        <translation>在 {0} 中，{1} 的形状是 [{2}]，但 config.json 要求 [{3}]。请确保两个文件来自同一个编码器。</translation>
    </message>
</context>
<context>
    <name>EncoderStaysInStudy</name>
    <message>
        <source>{0} is a model of a study, and its encoder should be in {1}. Leave it in its study, and take a whole copy with `attune-cli export RUN --model FILE`, or with Save model.</source>
        <translation>{0} 是实验中的模型，其编码器应位于 {1}。请把它留在实验里，用 `attune-cli export RUN --model FILE` 或“保存模型”取得完整的副本。</translation>
    </message>
</context>
<context>
    <name>EncoderVocabularyTooLarge</name>
    <message>
        <source>The tokenizer of {0} has {1} pieces, but its weights have only {2}. Take all files from the same encoder.</source>
        <translation>{0} 的分词器有 {1} 个子词，但权重只有 {2} 个。请确保所有文件来自同一个编码器。</translation>
    </message>
</context>
<context>
    <name>Encoders</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>已下载</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Deleted {0} MB of cached states.</source>
        <translation>已删除 {0} MB 缓存的状态。</translation>
    </message>
    <message>
        <source>Downloading {0}</source>
        <translation>正在下载 {0}</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>many languages</source>
        <translation>多语言</translation>
    </message>
    <message>
        <source>a special piece</source>
        <translation>某个特殊子词</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>某个尺寸</translation>
    </message>
</context>
<context>
    <name>EncodersNeedsAction</name>
    <message>
        <source>Give `encoders` alone, `encoders get NAME`, or `encoders clear`.</source>
        <translation>请单独使用 `encoders`，或使用 `encoders get NAME`、`encoders clear`。</translation>
    </message>
</context>
<context>
    <name>ErrorLine</name>
    <message>
        <source>Error: {0}</source>
        <translation>错误：{0}</translation>
    </message>
</context>
<context>
    <name>EveryRowAnswered</name>
    <message>
        <source>A person has answered every row, so the shares are exact.</source>
        <translation>每一行都已有人作答，因此占比是精确的。</translation>
    </message>
</context>
<context>
    <name>EveryRowLabelled</name>
    <message>
        <source>Every row has a label from a person, so the shares are exact.</source>
        <translation>每一行都有人给的标签，所以占比是精确的。</translation>
    </message>
</context>
<context>
    <name>ExportNeedsModel</name>
    <message>
        <source>{0} has no saved model yet. Let it train for an epoch, or resume it.</source>
        <translation>{0} 还没有保存过模型。请让它训练满一轮，或继续该运行。</translation>
    </message>
</context>
<context>
    <name>ExportNeedsSentenceVectors</name>
    <message>
        <source>The model {0} has no sentence vectors. Train a network to get them.</source>
        <translation>模型 {0} 没有句向量。训练一个神经网络即可得到。</translation>
    </message>
</context>
<context>
    <name>ExportNeedsTestRows</name>
    <message>
        <source>{0} has no test rows. Train with a test file, or a test_share above 0.</source>
        <translation>{0} 没有测试集。请在训练时提供测试文件，或将 test_share 设为大于 0。</translation>
    </message>
</context>
<context>
    <name>ExportNeedsTopics</name>
    <message>
        <source>The model {0} has no topic vectors. Train avbc to get them.</source>
        <translation>模型 {0} 没有主题向量。训练 avbc 即可得到。</translation>
    </message>
</context>
<context>
    <name>ExportUnsealed</name>
    <message>
        <source>{0}: {1} rows say that their label is the model&apos;s guess, and count as unlabelled. Without the column attune_row, a mended one counts only if its label_source is changed to person.</source>
        <translation>{0}：有 {1} 行注明其标签是模型的猜测，按未标注处理。没有 attune_row 列时，改过的行只有把 label_source 改为 person 才算数。</translation>
    </message>
</context>
<context>
    <name>ExportWouldMix</name>
    <message>
        <source>{0} is not of this run, and would stay among its files. Remove it, or choose another folder.</source>
        <translation>{0} 不属于这次运行，却会留在它的文件之中。请将其移走，或另选文件夹。</translation>
    </message>
</context>
<context>
    <name>F1Line</name>
    <message>
        <source>Macro-F1 is {0} ({1}), and micro-F1 {2} ({3}).</source>
        <translation>宏 F1 为 {0}（{1}），微 F1 为 {2}（{3}）。</translation>
    </message>
</context>
<context>
    <name>FewValidationRows</name>
    <message>
        <source>There are only {0} validation rows, so scores and the choice of the best epoch are rough.</source>
        <translation>验证集只有 {0} 行，因此得分和最佳轮次的选择都比较粗略。</translation>
    </message>
</context>
<context>
    <name>FewVectorsFound</name>
    <message>
        <source>{0} has vectors for only {1}% of the training tokens. Check that it is for this language and this tokenizer.</source>
        <translation>{0} 只覆盖了 {1}% 的训练词元。请确认它适用于当前的语言和分词方式。</translation>
    </message>
</context>
<context>
    <name>FewerRowsThanAsked</name>
    <message>
        <source>train_rows asks for {0} rows, but there are only {1}.</source>
        <translation>train_rows 要求 {0} 行，但总共只有 {1} 行。</translation>
    </message>
</context>
<context>
    <name>FileOverLimit</name>
    <message>
        <source>{0} is larger than {1} kB, which no such file is. Check the path.</source>
        <translation>{0} 超过了 {1} kB，这类文件不会这么大。请检查路径。</translation>
    </message>
</context>
<context>
    <name>FileUnlabelled</name>
    <message>
        <source>{0} has no label column, so its texts were kept as unlabelled text.</source>
        <translation>{0} 没有标签列，所以其中的文本被当作无标签文本保留。</translation>
    </message>
</context>
<context>
    <name>FilesPooled</name>
    <message>
        <source>With pool or folds, the validation and test files are joined with the training rows and split again. The model trains on most of their rows, so do not score it on those files.</source>
        <translation>使用 pool 或 folds 时，验证文件和测试文件会与训练数据合并后重新划分。其中大部分行会用于训练，因此不要再用这些文件评估该模型。</translation>
    </message>
</context>
<context>
    <name>FindingConflict</name>
    <message>
        <source>Conflicting labels</source>
        <translation>标签冲突</translation>
    </message>
</context>
<context>
    <name>FindingDuplicate</name>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
</context>
<context>
    <name>FindingNote</name>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>FindingOverlap</name>
    <message>
        <source>Also in training</source>
        <translation>也在训练集中</translation>
    </message>
</context>
<context>
    <name>FindingSkipped</name>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
</context>
<context>
    <name>FindingsAgainstSuggestions</name>
    <message>
        <source>Of the project&apos;s {0} checks, this model gets {1} right, and the suggestions {2}. {3}</source>
        <translation>在项目的 {0} 条抽查中，此模型答对 {1} 条，建议答对 {2} 条。{3}</translation>
    </message>
</context>
<context>
    <name>FindingsBlankValue</name>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
</context>
<context>
    <name>FindingsCaptionRatings</name>
    <message>
        <source>Mean {0} of each class, against the other rows</source>
        <translation>各类别的平均{0}，与其他行对比</translation>
    </message>
</context>
<context>
    <name>FindingsCaptionShares</name>
    <message>
        <source>Share of each class</source>
        <translation>各类别的占比</translation>
    </message>
</context>
<context>
    <name>FindingsCaptionSharesBy</name>
    <message>
        <source>Share of each class, by {0}</source>
        <translation>各类别的占比（按{0}）</translation>
    </message>
</context>
<context>
    <name>FindingsChecksNarrow</name>
    <message>
        <source>More checks would narrow the intervals.</source>
        <translation>再做一些抽查可以缩小区间。</translation>
    </message>
</context>
<context>
    <name>FindingsChecksNarrowIn</name>
    <message>
        <source>The intervals are least sure in {0}, so checks from there would help most.</source>
        <translation>{0} 的区间最不确定，在那里抽查最有用。</translation>
    </message>
</context>
<context>
    <name>FindingsClassFalls</name>
    <message>
        <source>By {5}, &quot;{0}&quot; falls from {1}% in {2} to {3}% in {4}.</source>
        <translation>按{5}看，“{0}”从 {2} 的 {1}% 降到 {4} 的 {3}%。</translation>
    </message>
</context>
<context>
    <name>FindingsClassRises</name>
    <message>
        <source>By {5}, &quot;{0}&quot; rises from {1}% in {2} to {3}% in {4}.</source>
        <translation>按{5}看，“{0}”从 {2} 的 {1}% 升到 {4} 的 {3}%。</translation>
    </message>
</context>
<context>
    <name>FindingsClassStandsOut</name>
    <message>
        <source>&quot;{0}&quot; stands out where {1} is {2}: {3}%, against {4}% elsewhere.</source>
        <translation>“{0}”在{1}为 {2} 时格外多：占 {3}%，其余部分为 {4}%。</translation>
    </message>
</context>
<context>
    <name>FindingsHeadFile</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>FindingsHeadGap</name>
    <message>
        <source>Gap</source>
        <translation>差值</translation>
    </message>
</context>
<context>
    <name>FindingsHeadHigh</name>
    <message>
        <source>to</source>
        <translation>上限</translation>
    </message>
</context>
<context>
    <name>FindingsHeadLabelled</name>
    <message>
        <source>Labelled by people</source>
        <translation>人工标注行数</translation>
    </message>
</context>
<context>
    <name>FindingsHeadLabelledBy</name>
    <message>
        <source>Labelled by</source>
        <translation>标签来源</translation>
    </message>
</context>
<context>
    <name>FindingsHeadLow</name>
    <message>
        <source>from</source>
        <translation>下限</translation>
    </message>
</context>
<context>
    <name>FindingsHeadMean</name>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
</context>
<context>
    <name>FindingsHeadOthers</name>
    <message>
        <source>Other rows</source>
        <translation>其他行</translation>
    </message>
</context>
<context>
    <name>FindingsHeadQuote</name>
    <message>
        <source>Quote</source>
        <translation>引文</translation>
    </message>
</context>
<context>
    <name>FindingsHeadRowsAbout</name>
    <message>
        <source>Rows, about</source>
        <translation>大约行数</translation>
    </message>
</context>
<context>
    <name>FindingsHeadShare</name>
    <message>
        <source>Share (%)</source>
        <translation>占比（%）</translation>
    </message>
</context>
<context>
    <name>FindingsMethodOfContrasts</name>
    <message>
        <source>A share&apos;s interval is for the rows at hand. A change, a class that stands out and a gap in ratings are named only if they also exceed the error of sampling such rows, at the 5% level with Bonferroni&apos;s correction.</source>
        <translation>占比的区间针对手头的这些行。只有当变化、突出的类别和评分差距也超出了抽样误差时才会列出，显著性水平为 5%，并经 Bonferroni 校正。</translation>
    </message>
</context>
<context>
    <name>FindingsMethodOfShares</name>
    <message>
        <source>Rows that people labelled count as they are. The others are imputed 300 times from a model&apos;s probabilities, after those were corrected on checks: rows drawn by chance, which a person labelled and the model never learned from.</source>
        <translation>人工标注的行按原样计入。其余各行依据模型的概率插补 300 次，这些概率先用抽查校正过。抽查是随机抽出、由人标注、模型从未学习过的行。</translation>
    </message>
</context>
<context>
    <name>FindingsModelIsBetter</name>
    <message>
        <source>The model is clearly better.</source>
        <translation>模型明显更好。</translation>
    </message>
</context>
<context>
    <name>FindingsModelIsLevel</name>
    <message>
        <source>That is too close to tell them apart.</source>
        <translation>差距太小，分不出高下。</translation>
    </message>
</context>
<context>
    <name>FindingsModelIsWorse</name>
    <message>
        <source>The suggestions are clearly better.</source>
        <translation>建议明显更好。</translation>
    </message>
</context>
<context>
    <name>FindingsModelNeedsClasses</name>
    <message>
        <source>{0} has no suggestions to save yet. It needs at least two classes and 20 different texts.</source>
        <translation>{0} 还没有可保存的建议。至少需要两个类别和 20 条不同的文本。</translation>
    </message>
</context>
<context>
    <name>FindingsModelNeedsLabels</name>
    <message>
        <source>{0} has too few labels for a model. Without an encoder, label at least {1} different texts in each of two classes.</source>
        <translation>{0} 的标签太少，无法生成模型。没有编码器时，请至少在两个类别中各标注 {1} 条不同的文本。</translation>
    </message>
</context>
<context>
    <name>FindingsNewGroup</name>
    <message>
        <source>New in {0}: {1} rows are unlike the earlier ones ({2}).</source>
        <translation>{0} 中的新内容：有 {1} 行与以前的不同（{2}）。</translation>
    </message>
</context>
<context>
    <name>FindingsNoteQuotes</name>
    <message>
        <source>Links, @names, e-mail addresses and long numbers are masked. Read the quotes for other personal details before you share them.</source>
        <translation>链接、@用户名、电子邮件地址和长数字已被遮盖。分享之前，请检查引文中是否还有其他个人信息。</translation>
    </message>
</context>
<context>
    <name>FindingsNoteRatings</name>
    <message>
        <source>Each gap comes with the ends of its 95% interval. It is an association, and need not be a cause.</source>
        <translation>每个差值都附有 95% 区间的上下限。这是相关，未必是因果。</translation>
    </message>
</context>
<context>
    <name>FindingsNoteShares</name>
    <message>
        <source>Each share comes with the ends of its 95% interval. A dash means that those rows have too few checks.</source>
        <translation>每个占比都附有 95% 区间的上下限。短横表示这些行的抽查太少。</translation>
    </message>
</context>
<context>
    <name>FindingsNothingStandsOut</name>
    <message>
        <source>By {0}, no class changes or stands out more than chance would explain.</source>
        <translation>按{0}比较，没有哪个类别的变化或差异超出偶然的范围。</translation>
    </message>
</context>
<context>
    <name>FindingsQuoteOfGuess</name>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>FindingsQuoteOfPerson</name>
    <message>
        <source>a person</source>
        <translation>人工</translation>
    </message>
</context>
<context>
    <name>FindingsRatedAlike</name>
    <message>
        <source>&quot;{0}&quot; has no clearly different ratings ({1}): {2} on average, against {3} for the other rows, a gap of {4} to {5}.</source>
        <translation>“{0}”的“{1}”没有明显差异：平均 {2}，其余各行为 {3}，差值在 {4} 到 {5} 之间。</translation>
    </message>
</context>
<context>
    <name>FindingsRatedHigher</name>
    <message>
        <source>&quot;{0}&quot; goes with higher ratings ({1}): {2} on average, against {3} for the other rows, a gap of {4} to {5}.</source>
        <translation>“{0}”的“{1}”偏高：平均 {2}，其余各行为 {3}，差值在 {4} 到 {5} 之间。</translation>
    </message>
</context>
<context>
    <name>FindingsRatedLower</name>
    <message>
        <source>&quot;{0}&quot; goes with lower ratings ({1}): {2} on average, against {3} for the other rows, a gap of {4} to {5}.</source>
        <translation>“{0}”的“{1}”偏低：平均 {2}，其余各行为 {3}，差值在 {4} 到 {5} 之间。</translation>
    </message>
</context>
<context>
    <name>FindingsRatingsLacking</name>
    <message>
        <source>The column &quot;{0}&quot; holds no ratings. Choose one with at least two different numbers, such as 1 to 5.</source>
        <translation>“{0}”列中没有评分。请选择至少有两个不同数字的列，例如 1 到 5。</translation>
    </message>
</context>
<context>
    <name>FindingsRatingsWait</name>
    <message>
        <source>The ratings are compared once all rows have checks to speak for them, and a class has ten rows.</source>
        <translation>所有行都有抽查可作依据、且某个类别达到十行后，才会比较评分。</translation>
    </message>
</context>
<context>
    <name>FindingsReportAccuracy</name>
    <message>
        <source>The model&apos;s guesses: {0}</source>
        <translation>模型的猜测：{0}</translation>
    </message>
</context>
<context>
    <name>FindingsReportFormatUnknown</name>
    <message>
        <source>{0}: end the name with .xlsx or .html.</source>
        <translation>{0}：文件名请以 .xlsx 或 .html 结尾。</translation>
    </message>
</context>
<context>
    <name>FindingsReportMethod</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
</context>
<context>
    <name>FindingsReportNew</name>
    <message>
        <source>What is new</source>
        <translation>新出现的内容</translation>
    </message>
</context>
<context>
    <name>FindingsReportQuotes</name>
    <message>
        <source>Typical quotes</source>
        <translation>典型引文</translation>
    </message>
</context>
<context>
    <name>FindingsReportRatings</name>
    <message>
        <source>Ratings</source>
        <translation>评分</translation>
    </message>
</context>
<context>
    <name>FindingsReportRows</name>
    <message>
        <source>The project has {0} rows. People labelled {1} of them, with {2} checks.</source>
        <translation>项目共有 {0} 行，其中 {1} 行由人工标注，含 {2} 条抽查。</translation>
    </message>
</context>
<context>
    <name>FindingsReportShares</name>
    <message>
        <source>Shares</source>
        <translation>占比</translation>
    </message>
</context>
<context>
    <name>FindingsReportSummary</name>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
</context>
<context>
    <name>FindingsReportTitle</name>
    <message>
        <source>Findings of {0}</source>
        <translation>{0} 的结论</translation>
    </message>
</context>
<context>
    <name>FindingsSharesAssume</name>
    <message>
        <source>The comparison assumes that a class is written about alike in every part, so a new theme needs a class of its own.</source>
        <translation>比较的前提是同一类别在各部分中的写法大致相同，因此新话题需要有自己的类别。</translation>
    </message>
</context>
<context>
    <name>FindingsSharesWaitForChecks</name>
    <message>
        <source>There are too few checks to estimate the shares. Label some more rows.</source>
        <translation>抽查太少，还无法估计占比。请再标注一些行。</translation>
    </message>
</context>
<context>
    <name>FirstRowsOfEachClass</name>
    <message>
        <source>The rows are sorted by class, so train_rows takes the first rows of each class.</source>
        <translation>各行是按类别排序的，因此 train_rows 会取每个类别的前若干行。</translation>
    </message>
</context>
<context>
    <name>FlagColumnsLacking</name>
    <message>
        <source>{0} lacks the 0/1 columns {1}, which the training rows have. Add them, or choose the label columns{flag}.</source>
        <translation>{0} 缺少训练数据中的 0/1 列 {1}。请补上，或选择标签列{flag}。</translation>
    </message>
</context>
<context>
    <name>FlagInBrackets</name>
    <message>
        <source> ({0})</source>
        <translation>（{0}）</translation>
    </message>
</context>
<context>
    <name>FoldOutOfRange</name>
    <message>
        <source>There is no fold {0} of {1} to test on. Give folds of at least 2, and a fold from 1 to that.</source>
        <translation>共 {1} 折，没有可用于测试的第 {0} 折。folds 至少应为 2，fold 应在 1 到 folds 之间。</translation>
    </message>
</context>
<context>
    <name>FolderHoldsParts</name>
    <message>
        <source>{0} holds both a training and a test part. Give them apart, as the training file{flag} and the test file{flag2}.</source>
        <translation>{0} 同时包含训练部分和测试部分。请分别指定训练文件{flag}和测试文件{flag2}。</translation>
    </message>
</context>
<context>
    <name>ForkHasNoSteps</name>
    <message>
        <source>{0} has done {1} epochs, and a fork would end at once. Give it more epochs than that, or more patience.</source>
        <translation>{0} 已训练了 {1} 轮，分叉后会立即结束。请设置更多的轮数或更大的耐心值。</translation>
    </message>
</context>
<context>
    <name>ForkPastTheEnd</name>
    <message>
        <source>{0} has done {1} steps. Fork at one of those.</source>
        <translation>{0} 共进行了 {1} 步。请在其中某一步分叉。</translation>
    </message>
</context>
<context>
    <name>FormatMismatch</name>
    <message>
        <source>{0} is not in the format {1}. Choose another format, or leave it to be worked out.</source>
        <translation>{0} 不是 {1} 格式。请选择其他格式，或让程序自动识别。</translation>
    </message>
</context>
<context>
    <name>FormatTooNew</name>
    <message>
        <source>{0} has format {1}, and this Attune reads up to format {2}. Use a newer version of Attune.</source>
        <translation>{0} 的格式版本为 {1}，而此版本的 Attune 最高只能读取 {2}。请使用更新版本的 Attune。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>CSV, with commas</source>
        <translation>CSV（逗号分隔）</translation>
    </message>
    <message>
        <source>TSV, with tabs</source>
        <translation>TSV（制表符分隔）</translation>
    </message>
    <message>
        <source>CSV, with semicolons</source>
        <translation>CSV（分号分隔）</translation>
    </message>
    <message>
        <source>CSV, with | bars</source>
        <translation>CSV（竖线 | 分隔）</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>JSON array</source>
        <translation>JSON 数组</translation>
    </message>
    <message>
        <source>fastText lines</source>
        <translation>fastText 文本行</translation>
    </message>
    <message>
        <source>A text on each line</source>
        <translation>每行一条文本</translation>
    </message>
    <message>
        <source>A folder for each class</source>
        <translation>每个类别一个文件夹</translation>
    </message>
    <message>
        <source>NLPCC emotion XML</source>
        <translation>NLPCC 情绪 XML</translation>
    </message>
    <message>
        <source>NLPCC reviews</source>
        <translation>NLPCC 评论</translation>
    </message>
    <message>
        <source>Another separator</source>
        <translation>其他分隔符</translation>
    </message>
    <message>
        <source>Label, space, text</source>
        <translation>标签、空格、文本</translation>
    </message>
    <message>
        <source>Text, space, label</source>
        <translation>文本、空格、标签</translation>
    </message>
    <message>
        <source>Excel 97-2003 workbook</source>
        <translation>Excel 97-2003 工作簿</translation>
    </message>
    <message>
        <source>OpenDocument spreadsheet</source>
        <translation>OpenDocument 电子表格</translation>
    </message>
</context>
<context>
    <name>FormulasNotComputed</name>
    <message>
        <source>{0}:{1}: the column &quot;{2}&quot; has formulas with no stored value, which read as blank. Open the file in a spreadsheet, and save it from there.</source>
        <translation>{0}:{1}：列“{2}”中有公式没有保存计算结果，被读作空白。请用表格软件打开该文件，再从那里保存。</translation>
    </message>
</context>
<context>
    <name>GoalNeedsRows</name>
    <message>
        <source>A precision_goal of {0} needs at least {1} validation rows, and there are {2}. Give more, raise valid_share, or lower the goal.</source>
        <translation>precision_goal 为 {0} 时至少需要 {1} 个验证行，现在只有 {2} 个。请提供更多的行、调高 valid_share，或降低目标。</translation>
    </message>
</context>
<context>
    <name>GoalOutOfReach</name>
    <message>
        <source>The {1} left-out rows support neither a goal of {0} right answers nor a lower one. Give more rows, or train a better model.</source>
        <translation>这 {1} 个留出行既不支持 {0} 正确的目标，也不支持更低的目标。请提供更多的行，或训练更好的模型。</translation>
    </message>
</context>
<context>
    <name>GoalTooHigh</name>
    <message>
        <source>The {1} left-out rows do not support a goal of {0} right answers. Ask for {2} at most, or give more rows.</source>
        <translation>这 {1} 个留出行不支持 {0} 正确的目标。请把目标定在 {2} 以内，或提供更多的行。</translation>
    </message>
</context>
<context>
    <name>GuessesAreNoLabels</name>
    <message>
        <source>{0}: rows whose label is a model&apos;s guess, as &quot;{1}&quot; says, and which count as unlabelled: {2}.</source>
        <translation>{0}：“{1}”表明其标签是模型猜测、因而视为未标注的行：{2}。</translation>
    </message>
</context>
<context>
    <name>GuessesStay</name>
    <message>
        <source>The model&apos;s guesses that nobody changed stay guesses: {0}.</source>
        <translation>未被改动的模型猜测仍算猜测：{0}。</translation>
    </message>
</context>
<context>
    <name>GzipDamaged</name>
    <message>
        <source>{0} is damaged or cut off: it fails the check that gzip stores. Copy or download it again.</source>
        <translation>{0} 已损坏或不完整：未通过 gzip 自带的校验。请重新复制或下载。</translation>
    </message>
</context>
<context>
    <name>HalfCharacters</name>
    <message>
        <source>{0}: half characters, as of an emoji that was cut, were read as � ({1} in all).</source>
        <translation>{0}：残缺的字符（例如被截断的表情符号）被读作 �（共 {1} 个）。</translation>
    </message>
</context>
<context>
    <name>HandBackFileUnread</name>
    <message>
        <source>That file cannot be read, so its rows cannot be saved. If it has moved, add it again.</source>
        <translation>无法读取该文件，因此不能保存它的行。如果它换了位置，请重新添加。</translation>
    </message>
</context>
<context>
    <name>HandBackFormatUnknown</name>
    <message>
        <source>{0}: end the name with .xlsx or .csv.</source>
        <translation>{0}：文件名请以 .xlsx 或 .csv 结尾。</translation>
    </message>
</context>
<context>
    <name>HeadAgreement</name>
    <message>
        <source>Agreement (%)</source>
        <translation>一致率（%）</translation>
    </message>
</context>
<context>
    <name>HeadAlpha</name>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>Krippendorff&apos;s α</translation>
    </message>
</context>
<context>
    <name>HeadClass</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>HeadCoders</name>
    <message>
        <source>Coders</source>
        <translation>编码员</translation>
    </message>
</context>
<context>
    <name>HeadDescription</name>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
</context>
<context>
    <name>HeadKappa</name>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohen&apos;s κ</translation>
    </message>
</context>
<context>
    <name>HeadOneCoder</name>
    <message>
        <source>One coder gave</source>
        <translation>一位编码员给出</translation>
    </message>
</context>
<context>
    <name>HeadOtherCoder</name>
    <message>
        <source>Another gave</source>
        <translation>另一位给出</translation>
    </message>
</context>
<context>
    <name>HeadRows</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
</context>
<context>
    <name>HeaderContradicted</name>
    <message>
        <source>Give --header or --no-header, and not both.</source>
        <translation>--header 和 --no-header 只能指定其一。</translation>
    </message>
</context>
<context>
    <name>HeaderGuessed</name>
    <message>
        <source>{0}:{1}: this row was taken as the header. If it is not one, say that the first row is data{flag}.</source>
        <translation>{0}:{1}：该行被当作表头。如果它不是表头，请指明第一行是数据{flag}。</translation>
    </message>
</context>
<context>
    <name>HeaderOfSeveralRows</name>
    <message>
        <source>{0}:{1}: the header takes {2} rows, of which the first names the columns.</source>
        <translation>{0}:{1}：表头占 {2} 行，其中第一行是列名。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>{0} was not expected</source>
        <translation>无法识别 {0}</translation>
    </message>
    <message>
        <source>{0} is required</source>
        <translation>必须指定 {0}</translation>
    </message>
    <message>
        <source>{0} needs a value</source>
        <translation>{0} 需要一个值</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>A command is required</source>
        <translation>必须指定命令</translation>
    </message>
    <message>
        <source>Usage: attune-cli {0} [{1}]</source>
        <translation>用法：attune-cli {0} [{1}]</translation>
    </message>
    <message>
        <source>After a command, list its options</source>
        <translation>写在命令之后，列出该命令的选项</translation>
    </message>
</context>
<context>
    <name>HtmlTable</name>
    <message>
        <source>{0} is an HTML page, whatever its name. Open it in a spreadsheet, and save it as xlsx or CSV.</source>
        <translation>不论文件名是什么，{0} 都是 HTML 网页。请用表格软件打开，再存为 xlsx 或 CSV。</translation>
    </message>
</context>
<context>
    <name>HubGated</name>
    <message>
        <source>{0} is gated. Accept its terms on its page on the Hub, and put a token of that account in the variable HF_TOKEN.</source>
        <translation>{0} 需要授权。请在它的 Hub 页面上接受条款，并把该账号的令牌放入环境变量 HF_TOKEN。</translation>
    </message>
</context>
<context>
    <name>HubOffline</name>
    <message>
        <source>The encoder {0} is not on this computer, and HF_HUB_OFFLINE forbids a download. Unset that variable, or choose a folder that holds the encoder.</source>
        <translation>本机没有编码器 {0}，而 HF_HUB_OFFLINE 禁止下载。请取消该变量，或选择存有该编码器的文件夹。</translation>
    </message>
</context>
<context>
    <name>HubRefused</name>
    <message>
        <source>{0} is not a folder, and {1} has no public model of that name (HTTP {2}). Check the name; `attune-cli encoders` lists the tested ones. A private model needs a token in HF_TOKEN.</source>
        <translation>{0} 不是文件夹，{1} 上也没有这个名称的公开模型（HTTP {2}）。请检查名称；`attune-cli encoders` 会列出经过测试的编码器。私有模型需要在 HF_TOKEN 中给出令牌。</translation>
    </message>
</context>
<context>
    <name>HubUnreachable</name>
    <message>
        <source>Could not download {0}: {1}. Check the network and try again; the download goes on where it stopped. You can also use a mirror (HF_ENDPOINT), or a folder that holds the encoder.</source>
        <translation>无法下载 {0}：{1}。请检查网络后重试，下载会从中断处继续。也可以使用镜像（HF_ENDPOINT），或存有该编码器的文件夹。</translation>
    </message>
</context>
<context>
    <name>ImportLostMarks</name>
    <message>
        <source>{0}: {1} is the column of Attune&apos;s export, but without {2} and {3} its guesses cannot be told from labels. Keep those columns, or rename {1} if a person gave all of its labels.</source>
        <translation>{0}：{1} 是 Attune 导出的列，但缺少 {2} 和 {3} 就无法区分猜测和标签。请保留这两列；如果其中的标签全部由人给出，请给 {1} 改名。</translation>
    </message>
</context>
<context>
    <name>ImportMatchesNothing</name>
    <message>
        <source>{0} has no row of this project. A row is known by its text, and by its id where both files have one. To take in new rows, add the file.</source>
        <translation>{0} 中没有本项目的行。行按文本识别，两个文件都有编号时还要看编号。要加入新的行，请添加该文件。</translation>
    </message>
</context>
<context>
    <name>ImportNeedsCoder</name>
    <message>
        <source>{0}: the project has labels by &quot;{1}&quot; from elsewhere. Say whose these are{flag}.</source>
        <translation>{0}：项目中已有“{1}”从别处给出的标签。请说明这些标签是谁的{flag}。</translation>
    </message>
</context>
<context>
    <name>ImportNeedsColumn</name>
    <message>
        <source>{0}: which column holds the labels? Choose one of {1}{flag}.</source>
        <translation>{0}：哪一列是标签？请从 {1} 中选择{flag}。</translation>
    </message>
</context>
<context>
    <name>ImportScrambled</name>
    <message>
        <source>{0}:{1}: the text is not the one that {2} names, so only some columns were sorted. Nothing was imported. Undo that sorting, or delete the column {2} if the labels moved with their texts.</source>
        <translation>{0}:{1}：文本与 {2} 所指的不符，说明只对部分列排了序。没有导入任何内容。请撤销那次排序；如果标签是随文本一起移动的，也可以删除 {2} 列。</translation>
    </message>
</context>
<context>
    <name>ImportSummary</name>
    <message>
        <source>{0}: rows that the project has: {1}. New answers: {2}. Coder: {3}.</source>
        <translation>{0}：项目中已有的行：{1}。新答案：{2}。编码员：{3}。</translation>
    </message>
</context>
<context>
    <name>ImportUnmatched</name>
    <message>
        <source>Rows that the project lacks, and that are passed over: {0}, the first in line {1}.</source>
        <translation>项目中没有而被跳过的行：{0}，最早的在第 {1} 行。</translation>
    </message>
</context>
<context>
    <name>InputIsFolder</name>
    <message>
        <source>{0} is a folder. Choose a file in it.</source>
        <translation>{0} 是文件夹。请选择其中的一个文件。</translation>
    </message>
</context>
<context>
    <name>InputMissing</name>
    <message>
        <source>{0}: there is no such file or folder. Check the path.</source>
        <translation>{0}：没有这个文件或文件夹。请检查路径。</translation>
    </message>
</context>
<context>
    <name>InputUnreadable</name>
    <message>
        <source>{0} cannot be read: {1}. Check that it is whole and yours to read.</source>
        <translation>无法读取 {0}：{1}。请确认文件完整且有读取权限。</translation>
    </message>
</context>
<context>
    <name>InspectColumns</name>
    <message>
        <source>  Text from {0} and label from {1}, of the columns {2}</source>
        <translation>  文本取自 {0}，标签取自 {1}；全部列为 {2}</translation>
    </message>
</context>
<context>
    <name>InspectColumnsByNumber</name>
    <message>
        <source>  No header. Text from {0} and label from {1}, of the columns {2}</source>
        <translation>  没有表头。文本取自 {0}，标签取自 {1}；全部列为 {2}</translation>
    </message>
</context>
<context>
    <name>InspectCutOff</name>
    <message>
        <source>Cut off by max_tokens={0}: {1} of texts</source>
        <translation>被 max_tokens={0} 截断的文本：{1}</translation>
    </message>
</context>
<context>
    <name>InspectFile</name>
    <message>
        <source>{0}: {1} ({2})</source>
        <translation>{0}：{1}（{2}）</translation>
    </message>
</context>
<context>
    <name>InspectMissing</name>
    <message>
        <source>Commonest without a vector: {0}</source>
        <translation>没有向量的最常见词元：{0}</translation>
    </message>
</context>
<context>
    <name>InspectMore</name>
    <message>
        <source>  and {0} more, which --json lists</source>
        <translation>  另有 {0} 条，可用 --json 列出</translation>
    </message>
</context>
<context>
    <name>InspectRows</name>
    <message>
        <source>Rows: {0} labelled, {1} unlabelled, {2} dropped by class, {3} skipped</source>
        <translation>行数：带标签 {0}，无标签 {1}，按类别舍弃 {2}，跳过 {3}</translation>
    </message>
</context>
<context>
    <name>InspectSeveral</name>
    <message>
        <source>A text may have several labels. Rows to which none applies: {0}.</source>
        <translation>一条文本可以有多个标签。没有任何标签适用的行：{0}。</translation>
    </message>
</context>
<context>
    <name>InspectSplit</name>
    <message>
        <source>Split: {0} for training, {1} for validation, {2} for testing</source>
        <translation>划分：训练集 {0}，验证集 {1}，测试集 {2}</translation>
    </message>
</context>
<context>
    <name>InspectTogether</name>
    <message>
        <source>&quot;{0}&quot; and &quot;{1}&quot; go together in {2} rows, {3} times as often as by chance.</source>
        <translation>“{0}”和“{1}”在 {2} 行中同时出现，是随机情况下的 {3} 倍。</translation>
    </message>
</context>
<context>
    <name>InspectTokens</name>
    <message>
        <source>Tokens ({0}): median {1} in a text, 95% up to {2}, longest {3}; {4} different</source>
        <translation>词元（{0}）：每条文本中位数 {1}，95% 不超过 {2}，最长 {3}；共 {4} 种</translation>
    </message>
</context>
<context>
    <name>InspectVectors</name>
    <message>
        <source>Vectors: {0} of width {1}, covering {2} of all tokens and {3} of the different ones</source>
        <translation>向量：{0} 个，{1} 维，覆盖全部词元的 {2}、不同词元的 {3}</translation>
    </message>
</context>
<context>
    <name>InspectedPartEmpty</name>
    <message>
        <source>{0} has no test rows. Choose its validation rows, or a file.</source>
        <translation>{0} 没有测试集。请选择它的验证集，或一个文件。</translation>
    </message>
</context>
<context>
    <name>IntervalsLine</name>
    <message>
        <source>95% intervals: {0} for the accuracy, and {1} for macro-F1.</source>
        <translation>95% 区间：准确率为 {0}，宏 F1 为 {1}。</translation>
    </message>
</context>
<context>
    <name>InvalidByte</name>
    <message>
        <source>{0}:{1}: this line is not valid {2}. Choose the file&apos;s encoding: GB18030 for Chinese{flag}, or Windows-1252 for Western European text{flag2}.</source>
        <translation>{0}:{1}：该行不是有效的 {2}。请选择文件的编码：中文用 GB18030{flag}，西欧文字用 Windows-1252{flag2}。</translation>
    </message>
</context>
<context>
    <name>IsLive</name>
    <message>
        <source>live</source>
        <translation>可实时调整</translation>
    </message>
</context>
<context>
    <name>JsonByColumn</name>
    <message>
        <source>{0} holds its table column by column. Save it as records; in pandas, with orient=&quot;records&quot;.</source>
        <translation>{0} 的表格是按列存储的。请按记录保存；在 pandas 中可使用 orient=&quot;records&quot;。</translation>
    </message>
</context>
<context>
    <name>JsonDamaged</name>
    <message>
        <source>{0}:{1}: the JSON is damaged or cut off. Give an array of objects, or an object on each line.</source>
        <translation>{0}:{1}：JSON 已损坏或不完整。请提供对象数组，或每行一个对象。</translation>
    </message>
</context>
<context>
    <name>JsonIsWrapped</name>
    <message>
        <source>{0} starts with &quot;{1}&quot;, which is no part of its JSON. Delete all that stands before the first [ and after the last ].</source>
        <translation>{0} 以“{1}”开头，这不是其 JSON 的一部分。请删除第一个 [ 之前和最后一个 ] 之后的全部内容。</translation>
    </message>
</context>
<context>
    <name>JsonOfSeveralLists</name>
    <message>
        <source>{0} holds several lists of rows, such as a training and a test part. Give an array of objects, with each part in a file of its own.</source>
        <translation>{0} 含有多个行列表，例如训练部分和测试部分。请提供对象数组，每个部分各存一个文件。</translation>
    </message>
</context>
<context>
    <name>JsonTooDeep</name>
    <message>
        <source>{0}:{1}: the JSON is nested deeper than the limit of {2}. Flatten the records.</source>
        <translation>{0}:{1}：JSON 的嵌套层数超过了上限 {2}。请将记录展平。</translation>
    </message>
</context>
<context>
    <name>JudgedAccuracy</name>
    <message>
        <source>Others: accuracy</source>
        <translation>另一半：准确率</translation>
    </message>
</context>
<context>
    <name>JudgedAnswered</name>
    <message>
        <source>Others: answered</source>
        <translation>另一半：作答比例</translation>
    </message>
</context>
<context>
    <name>KeptBeforeChange</name>
    <message>
        <source>That is before {0} was changed at step {1}, so the scores do not show what the change did.</source>
        <translation>这早于第 {1} 步对 {0} 的调整，因此得分体现不出该调整的效果。</translation>
    </message>
</context>
<context>
    <name>KeptEpoch</name>
    <message>
        <source>The saved model is from epoch {0}, at step {1} of {2}.</source>
        <translation>保存的模型来自第 {0} 轮，即 {2} 步中的第 {1} 步。</translation>
    </message>
</context>
<context>
    <name>KeyPhraseColumnMissing</name>
    <message>
        <source>{0} has no column key_phrase, among {1}. Give it a first row with the names label, text and key_phrase.</source>
        <translation>{0} 的各列（{1}）中没有 key_phrase。请在第一行写上列名 label、text 和 key_phrase。</translation>
    </message>
</context>
<context>
    <name>KeyPhraseRowBad</name>
    <message>
        <source>{0}:{1}: {2} Mend the row, or remove it.</source>
        <translation>{0}:{1}：{2}请修正或删除该行。</translation>
    </message>
</context>
<context>
    <name>LabelClassLacking</name>
    <message>
        <source>The project has no class &quot;{0}&quot; to rename to &quot;{1}&quot;. Its classes are: {2}.</source>
        <translation>项目中没有类别“{0}”，无法改名为“{1}”。现有类别：{2}。</translation>
    </message>
</context>
<context>
    <name>LabelColumnDiffers</name>
    <message>
        <source>{0}: training took the label from the column &quot;{1}&quot;, but here it was taken from &quot;{2}&quot;. If that is wrong, choose the label column{flag} or rename it.</source>
        <translation>{0}：训练时标签取自“{1}”列，而这里取自“{2}”列。如果不对，请选择标签列{flag}或修改列名。</translation>
    </message>
</context>
<context>
    <name>LabelColumnGuessed</name>
    <message>
        <source>{0}: either {1} or {2} could be the label. Choose the label column{flag}.</source>
        <translation>{0}：{1} 和 {2} 都可能是标签。请选择标签列{flag}。</translation>
    </message>
</context>
<context>
    <name>LabelCounts</name>
    <message>
        <source>Rows: {0}. Labelled by a person: {1}. Checks: {2}.</source>
        <translation>行数：{0}。由人标注：{1}。抽查：{2}。</translation>
    </message>
</context>
<context>
    <name>LabelDisputes</name>
    <message>
        <source>Disputed rows: {0}. `attune-cli label next --queue disputed` lists them.</source>
        <translation>有分歧的行：{0}。可用 `attune-cli label next --queue disputed` 列出。</translation>
    </message>
</context>
<context>
    <name>LabelDryRun</name>
    <message>
        <source>This was a dry run, and nothing has changed.</source>
        <translation>这只是试运行，没有任何改动。</translation>
    </message>
</context>
<context>
    <name>LabelHandedBack</name>
    <message>
        <source>Wrote {0}, with {1} labels from a person and {2} from the model.</source>
        <translation>已写入 {0}，其中 {1} 个标签来自人，{2} 个来自模型。</translation>
    </message>
</context>
<context>
    <name>LabelHasSpace</name>
    <message>
        <source>{0}: the label &quot;{1}&quot; seems to go on after a space, as in &quot;{2}&quot;, but fastText&apos;s labels end there. Export the rows as CSV or JSON Lines, or join each label&apos;s words with _. If the label does end there, choose the format{flag}.</source>
        <translation>{0}：标签“{1}”在空格之后似乎还没有结束，例如“{2}”，但 fastText 的标签到空格为止。请把数据导出为 CSV 或 JSON Lines，或用 _ 连接标签中的词。如果标签确实到此为止，请选择格式{flag}。</translation>
    </message>
</context>
<context>
    <name>LabelIdleOption</name>
    <message>
        <source>`label {0}` does not take {1}.</source>
        <translation>`label {0}` 不接受 {1}。</translation>
    </message>
</context>
<context>
    <name>LabelIsText</name>
    <message>
        <source>{0}: the column &quot;{1}&quot; cannot be both label and text. Choose another.</source>
        <translation>{0}：“{1}”列不能既是标签又是文本。请另选一列。</translation>
    </message>
</context>
<context>
    <name>LabelJoinedTable</name>
    <message>
        <source>The files became one plain table. To get a workbook back with its formats and formulas, name it: `label export PROJECT FILE`.</source>
        <translation>各文件已合成一张普通表格。要拿回保留格式和公式的工作簿，请指明该文件：`label export PROJECT FILE`。</translation>
    </message>
</context>
<context>
    <name>LabelLineUnclear</name>
    <message>
        <source>{0}:{1}: nothing was labelled, since this line is not an id from `label next`, a tab, and a label. Write ? for a row that you are unsure of.</source>
        <translation>{0}:{1}：没有标注任何内容，因为这一行不是“`label next` 给出的编号、制表符、标签”的形式。拿不准的行请写 ?。</translation>
    </message>
</context>
<context>
    <name>LabelLinesDiffer</name>
    <message>
        <source>{0} and {1} part at line {2}, so the labels cannot be matched to the texts. Give each text one line, and each label one.</source>
        <translation>{0} 和 {1} 从第 {2} 行起对不上，无法把标签与文本对应。请让每条文本、每个标签各占一行。</translation>
    </message>
</context>
<context>
    <name>LabelMade</name>
    <message>
        <source>{0} has {1} rows, of which {2} are labelled. `attune-cli label next` gives the rows to label.</source>
        <translation>{0} 有 {1} 行，其中 {2} 行已标注。`attune-cli label next` 会给出接下来要标注的行。</translation>
    </message>
</context>
<context>
    <name>LabelMayBeMissing</name>
    <message>
        <source>{0}:{1}: the label &quot;{2}&quot; was kept as a class (rows: {3}). If it stands for a missing label, drop the class{flag}.</source>
        <translation>{0}:{1}：标签“{2}”被保留为一个类别（共 {3} 行）。如果它表示标签缺失，请舍弃该类别{flag}。</translation>
    </message>
</context>
<context>
    <name>LabelMerged</name>
    <message>
        <source>&quot;{0}&quot; is merged into &quot;{1}&quot;. `attune-cli label undo` takes that back.</source>
        <translation>“{0}”已并入“{1}”。`attune-cli label undo` 可以撤销。</translation>
    </message>
</context>
<context>
    <name>LabelNeedsOneColumn</name>
    <message>
        <source>`label {0}` takes --by only once. `label report` takes it several times.</source>
        <translation>`label {0}` 只接受一次 --by。`label report` 可以接受多次。</translation>
    </message>
</context>
<context>
    <name>LabelNeedsOneFile</name>
    <message>
        <source>`label {0}` takes one file at a time.</source>
        <translation>`label {0}` 一次只接受一个文件。</translation>
    </message>
</context>
<context>
    <name>LabelNeedsOption</name>
    <message>
        <source>`label {0}` needs {1}.</source>
        <translation>`label {0}` 需要 {1}。</translation>
    </message>
</context>
<context>
    <name>LabelNothingToRedo</name>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可以重做的操作。</translation>
    </message>
</context>
<context>
    <name>LabelNothingToUndo</name>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
</context>
<context>
    <name>LabelOverlapUnclear</name>
    <message>
        <source>--overlap cannot be &quot;{0}&quot;. Give a share from 0 to 1, or a percentage such as 25%.</source>
        <translation>--overlap 不能是“{0}”。请给出 0 到 1 之间的比例，或 25% 这样的百分数。</translation>
    </message>
</context>
<context>
    <name>LabelReading</name>
    <message>
        <source>Reading the texts</source>
        <translation>正在读取文本</translation>
    </message>
</context>
<context>
    <name>LabelRecorded</name>
    <message>
        <source>Labels recorded: {0}.</source>
        <translation>已记录的标签：{0}。</translation>
    </message>
</context>
<context>
    <name>LabelRenamesChained</name>
    <message>
        <source>&quot;{0}&quot; is both renamed and given as a new name, which would merge classes. Rename one class at a time.</source>
        <translation>“{0}”既被改名，又被用作新名称，这会合并类别。请一次只给一个类别改名。</translation>
    </message>
</context>
<context>
    <name>LabelSettled</name>
    <message>
        <source>Disputes settled: {0}. Left: {1}.</source>
        <translation>已裁定的分歧：{0}。剩余：{1}。</translation>
    </message>
</context>
<context>
    <name>LabelShare</name>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
</context>
<context>
    <name>LabelUncovered</name>
    <message>
        <source>no class covers it</source>
        <translation>没有类别涵盖它</translation>
    </message>
</context>
<context>
    <name>LabelUnknownAction</name>
    <message>
        <source>`label` has no action &quot;{0}&quot;. Choose one of: {1}.</source>
        <translation>`label` 没有操作“{0}”。请从中选择：{1}。</translation>
    </message>
</context>
<context>
    <name>LabelWords</name>
    <message>
        <source>Telling words</source>
        <translation>特征词</translation>
    </message>
</context>
<context>
    <name>LabelWrote</name>
    <message>
        <source>Wrote {0}.</source>
        <translation>已写出 {0}。</translation>
    </message>
</context>
<context>
    <name>LabellingLevelsOff</name>
    <message>
        <source>The later half of the labels made no clear difference to the suggestions. More checks still narrow the intervals.</source>
        <translation>后一半标签没有让建议明显变好。继续抽查仍能缩小区间。</translation>
    </message>
</context>
<context>
    <name>LabellingStillHelps</name>
    <message>
        <source>More labelling still helps: the later half of the labels made the suggestions better.</source>
        <translation>继续标注仍有帮助：后一半标签让建议变得更准。</translation>
    </message>
</context>
<context>
    <name>LabelsAreIds</name>
    <message>
        <source>{0}: the label column &quot;{1}&quot; has {2} different values in {3} rows, so it holds ids or texts and not classes. Choose another label column{flag}.</source>
        <translation>{0}：标签列“{1}”在 {3} 行中有 {2} 个不同的值，应是编号或文本，而不是类别。请另选标签列{flag}。</translation>
    </message>
</context>
<context>
    <name>LabelsBesideSpace</name>
    <message>
        <source>{0} was read as: {1}. If each line is one whole text, choose that format{flag}.</source>
        <translation>{0} 被读作：{1}。如果每行就是一条完整的文本，请选择该格式{flag}。</translation>
    </message>
</context>
<context>
    <name>LabelsConflict</name>
    <message>
        <source>Texts that have different labels in different rows: {0}.</source>
        <translation>有 {0} 条文本在不同的行中标签不一致。</translation>
    </message>
</context>
<context>
    <name>LabelsFollowedEdits</name>
    <message>
        <source>Rows whose text was edited after they were labelled: {0}. Their labels have followed them, and wait for you to confirm them{flag}.</source>
        <translation>标注后文本又被修改的行：{0}。它们的标签已随行保留，等待你确认{flag}。</translation>
    </message>
</context>
<context>
    <name>LabelsFromFileBeside</name>
    <message>
        <source>{0}: the label of each line was taken from the same line of {1}.</source>
        <translation>{0}：每行的标签取自 {1} 的同一行。</translation>
    </message>
</context>
<context>
    <name>LabelsLeftInFile</name>
    <message>
        <source>{0}: no column was taken for labels. If one holds some already, choose it{flag}.</source>
        <translation>{0}：没有把任何列当作标签。如果某列已有标签，请选择它{flag}。</translation>
    </message>
</context>
<context>
    <name>LabelsMerged</name>
    <message>
        <source>The labels {0} differ only in spelling, and are one class, &quot;{1}&quot;.</source>
        <translation>标签 {0} 只是写法不同，已合并为一个类别“{1}”。</translation>
    </message>
</context>
<context>
    <name>LabelsOfGoneRows</name>
    <message>
        <source>Labelled rows that are no longer in the files, and still teach the model: {0}.</source>
        <translation>已不在文件中、但仍用于训练模型的已标注行：{0}。</translation>
    </message>
</context>
<context>
    <name>LabelsPastLimit</name>
    <message>
        <source>The suggestions learn from at most {0} labels. A trained model uses them all.</source>
        <translation>建议最多从 {0} 个标签中学习。训练的模型会用到全部标签。</translation>
    </message>
</context>
<context>
    <name>LabelsTakenFromFile</name>
    <message>
        <source>{0}: the labels that it has already come from {1}.</source>
        <translation>{0}：已有的标签取自 {1}。</translation>
    </message>
</context>
<context>
    <name>LabelsUnjudged</name>
    <message>
        <source>{0}:{1}: nobody said whether some of the labels apply to this text, so they count as not applying ({2} such texts in all).</source>
        <translation>{0}:{1}：没有人判断过某些标签是否适用于这条文本，因此它们按不适用计（这样的文本共 {2} 条）。</translation>
    </message>
</context>
<context>
    <name>LateColumns</name>
    <message>
        <source>{0}:{1}: a new column appears here, after the header was written. Give a file and not a pipe, or save as .jsonl.</source>
        <translation>{0}:{1}：表头写出之后，这里又出现了新的列。请给出文件而不是管道，或保存为 .jsonl。</translation>
    </message>
</context>
<context>
    <name>LineTooLong</name>
    <message>
        <source>{0}:{1}: the line is longer than the limit of {2} MB. Put each record on its own line.</source>
        <translation>{0}:{1}：该行的长度超过了上限 {2} MB。请让每条记录各占一行。</translation>
    </message>
</context>
<context>
    <name>LineWithoutLabel</name>
    <message>
        <source>{0}:{1}: this line has no __label__, and may be the rest of the text above it. Put each text on one line or, to keep such lines as unlabelled texts, choose the format{flag}.</source>
        <translation>{0}:{1}：此行没有 __label__，可能是上一条文本的后半部分。请把每条文本放在一行；若要把这样的行当作无标签文本保留，请选择格式{flag}。</translation>
    </message>
</context>
<context>
    <name>LinearFileDamaged</name>
    <message>
        <source>{0} The linear model is fitted again.</source>
        <translation>{0}将重新拟合线性模型。</translation>
    </message>
</context>
<context>
    <name>LooseFilesLeftOut</name>
    <message>
        <source>{0}: files that are in no class folder were left out ({1} in all, such as {2}).</source>
        <translation>{0}：不在任何类别文件夹中的文件未被读取（共 {1} 个，例如 {2}）。</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>Clean</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Adversarial</source>
        <translation>对抗</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重构</translation>
    </message>
    <message>
        <source>Critic</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>困惑度</translation>
    </message>
    <message>
        <source>Probe&apos;s loss</source>
        <translation>探针损失</translation>
    </message>
</context>
<context>
    <name>MajorityScores</name>
    <message>
        <source>Always answering the commonest class would score {0}.</source>
        <translation>总是回答最常见的类别可得 {0}。</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>SYNOPSIS</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>SETTINGS</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>EXIT STATUS</source>
        <translation>退出状态</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完成。</translation>
    </message>
    <message>
        <source>The work failed.</source>
        <translation>执行失败。</translation>
    </message>
    <message>
        <source>A wrong call, or bad input.</source>
        <translation>调用方式或输入有误。</translation>
    </message>
    <message>
        <source>Interrupted. A run writes a checkpoint first.</source>
        <translation>被中断。运行会先写入检查点。</translation>
    </message>
    <message>
        <source>ENVIRONMENT</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>The folder for runs that have no --out.</source>
        <translation>未指定 --out 时存放运行的文件夹。</translation>
    </message>
    <message>
        <source>en or zh_CN, whatever the locale.</source>
        <translation>en 或 zh_CN，优先于区域设置。</translation>
    </message>
    <message>
        <source>SEE ALSO</source>
        <translation>参见</translation>
    </message>
    <message>
        <source>The window.</source>
        <translation>图形窗口。</translation>
    </message>
    <message>
        <source>The tutorial and the manual.</source>
        <translation>教程和手册。</translation>
    </message>
    <message>
        <source>Sample data and ready-made studies.</source>
        <translation>示例数据和现成的实验。</translation>
    </message>
    <message>
        <source>Give each with --set. The defaults shown may differ by model and with the size of the data.</source>
        <translation>各项均用 --set 指定。所示的默认值可能因模型和数据规模而异。</translation>
    </message>
</context>
<context>
    <name>ManyUnfamiliar</name>
    <message>
        <source>{0}% of these rows are unlike the model&apos;s texts, against {1}% in validation, so they may have a theme that it does not know. Their telling words: {2}.</source>
        <translation>这些行中有 {0}% 与模型的训练文本不像，而验证集中只有 {1}%，可能出现了模型不认识的话题。它们的特征词：{2}。</translation>
    </message>
</context>
<context>
    <name>MappedLabelMissing</name>
    <message>
        <source>No row has the label &quot;{0}&quot;, so it was neither renamed nor dropped.</source>
        <translation>没有任何一行的标签是“{0}”，因此未作重命名或舍弃。</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>宏 F1</translation>
    </message>
    <message>
        <source>Micro-F1</source>
        <translation>微 F1</translation>
    </message>
    <message>
        <source>Macro precision</source>
        <translation>宏精确率</translation>
    </message>
    <message>
        <source>Macro recall</source>
        <translation>宏召回率</translation>
    </message>
</context>
<context>
    <name>MetricsLine</name>
    <message>
        <source>Accuracy {0}, macro-F1 {1} and loss {2} on {3} rows.</source>
        <translation>共 {3} 行：准确率 {0}，宏 F1 {1}，损失 {2}。</translation>
    </message>
</context>
<context>
    <name>ModelDamaged</name>
    <message>
        <source>{0} is damaged: {1}. Copy or save the model again.</source>
        <translation>{0} 已损坏：{1}。请重新复制或保存该模型。</translation>
    </message>
</context>
<context>
    <name>ModelIsAt</name>
    <message>
        <source>The model is {0}</source>
        <translation>模型位于 {0}</translation>
    </message>
</context>
<context>
    <name>ModelLacksClass</name>
    <message>
        <source>The model has no class &quot;{0}&quot;. Choose one of: {1}.</source>
        <translation>模型没有类别“{0}”。请从中选择：{1}。</translation>
    </message>
</context>
<context>
    <name>ModelLacksEncoder</name>
    <message>
        <source>This model has no pretrained encoder, and so no probe. Its own tokenizer and n-grams exist only in Attune. Train with --encoder auto, or serve this model with `attune-cli serve`.</source>
        <translation>这个模型没有预训练编码器，因此也没有探针。它自己的分词器和 n 元组只存在于 Attune 中。请用 --encoder auto 训练，或用 `attune-cli serve` 提供这个模型。</translation>
    </message>
</context>
<context>
    <name>ModelLacksProbe</name>
    <message>
        <source>This model has an encoder, but no probe: it was trained with fine_tune, without the blend, on very small classes or by an earlier Attune. Train it again with the model probe, or as a blend.</source>
        <translation>这个模型有编码器，但没有探针：它训练时用了 fine_tune、未用融合、类别过小，或出自较早版本的 Attune。请用 probe 模型或融合方式重新训练。</translation>
    </message>
</context>
<context>
    <name>ModelNeedsEncoder</name>
    <message>
        <source>The model {0} reads a pretrained encoder. Choose one{flag}.</source>
        <translation>模型 {0} 需要预训练编码器。请选择一个{flag}。</translation>
    </message>
</context>
<context>
    <name>ModelTakesNoEncoder</name>
    <message>
        <source>The model {0} cannot start from a pretrained encoder. Leave the encoder out, or choose one of: {1}.</source>
        <translation>模型 {0} 不能从预训练编码器开始。请去掉编码器，或选择以下模型之一：{1}。</translation>
    </message>
</context>
<context>
    <name>ModelTooNew</name>
    <message>
        <source>{0} has the model format {1}, and this Attune reads up to {2}. Update Attune.</source>
        <translation>{0} 的模型格式为 {1}，而此版本的 Attune 最高只能读取 {2}。请更新 Attune。</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Adversarial attention BiLSTM</source>
        <translation>对抗注意力 BiLSTM</translation>
    </message>
    <message>
        <source>A BiLSTM with one attention over its states, trained on perturbed word vectors too (Li, Zhang and Pan).</source>
        <translation>在各隐状态上使用一层注意力的 BiLSTM，同时用加了扰动的词向量训练（Li、Zhang 和 Pan）。</translation>
    </message>
    <message>
        <source>Attention BiLSTM</source>
        <translation>注意力 BiLSTM</translation>
    </message>
    <message>
        <source>The adversarial attention BiLSTM without its perturbation.</source>
        <translation>不加扰动的对抗注意力 BiLSTM。</translation>
    </message>
    <message>
        <source>Attention LSTM</source>
        <translation>注意力 LSTM</translation>
    </message>
    <message>
        <source>The attention BiLSTM, reading in one direction only.</source>
        <translation>只沿一个方向读取的注意力 BiLSTM。</translation>
    </message>
    <message>
        <source>AVBC</source>
        <translation>AVBC</translation>
    </message>
    <message>
        <source>A BiLSTM with three attentions, two of them guided by a topic model that learns beside it (Yin and Zhang).</source>
        <translation>带三种注意力的 BiLSTM，其中两种由同步学习的主题模型引导（Yin 和 Zhang）。</translation>
    </message>
    <message>
        <source>Filters over 3, 4 and 5 tokens, and the largest answer of each (Kim).</source>
        <translation>宽度为 3、4、5 个词元的卷积核，各取最大响应（Kim）。</translation>
    </message>
    <message>
        <source>Filters over 3 tokens, then an LSTM and its last state.</source>
        <translation>先用宽度为 3 个词元的卷积核，再经 LSTM 取最后的状态。</translation>
    </message>
    <message>
        <source>Language model (pretraining)</source>
        <translation>语言模型（预训练）</translation>
    </message>
    <message>
        <source>Learns to predict words from the training and unlabelled texts, for a later run of a BiLSTM to start from.</source>
        <translation>从训练文本和无标签文本中学习预测词语，供之后的 BiLSTM 运行用作起点。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性模型</translation>
    </message>
    <message>
        <source>An SVM on tokens and pairs of tokens: TF-IDF or NBSVM, whichever validates better. Every run fits it as its baseline.</source>
        <translation>基于词元和相邻词元对的 SVM：在 TF-IDF 与 NBSVM 中取验证成绩较好者。每次运行都会拟合它作为基线。</translation>
    </message>
    <message>
        <source>BiLSTM</source>
        <translation>BiLSTM</translation>
    </message>
    <message>
        <source>A BiLSTM, read by the last state of each direction.</source>
        <translation>取每个方向最后状态的 BiLSTM。</translation>
    </message>
    <message>
        <source>BiLSTM with max pooling</source>
        <translation>最大池化 BiLSTM</translation>
    </message>
    <message>
        <source>A BiLSTM, the largest of its states, and dense layers.</source>
        <translation>对 BiLSTM 的各状态取最大值，再接全连接层。</translation>
    </message>
    <message>
        <source>BiLSTM with self-attention</source>
        <translation>自注意力 BiLSTM</translation>
    </message>
    <message>
        <source>A BiLSTM whose states are summed by a softmax attention.</source>
        <translation>用 softmax 注意力对各状态加权求和的 BiLSTM。</translation>
    </message>
    <message>
        <source>Adversarial stacked BiLSTM</source>
        <translation>对抗堆叠 BiLSTM</translation>
    </message>
    <message>
        <source>A stack of LSTM layers in each direction with one attention, trained on perturbed word vectors too (the IMDB recipe).</source>
        <translation>每个方向堆叠多层 LSTM 并使用一层注意力，同时用加了扰动的词向量训练（IMDB 方案）。</translation>
    </message>
    <message>
        <source>Averaged word2vec</source>
        <translation>word2vec 平均</translation>
    </message>
    <message>
        <source>A linear classifier on the mean of the word vectors. Without a vector file, it first learns them from your texts.</source>
        <translation>基于词向量均值的线性分类器。没有词向量文件时，会先从你的文本中学习词向量。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Probe&apos;s accuracy</source>
        <translation>探针准确率</translation>
    </message>
    <message>
        <source>Mean of the states</source>
        <translation>状态均值</translation>
    </message>
    <message>
        <source>A linear layer on the mean of a pretrained encoder&apos;s states, or without one, of a BiLSTM&apos;s.</source>
        <translation>在预训练编码器各状态的均值上接一个线性层；没有编码器时则用 BiLSTM 的状态。</translation>
    </message>
    <message>
        <source>TextCNN</source>
        <translation>TextCNN</translation>
    </message>
    <message>
        <source>CNN-LSTM</source>
        <translation>CNN-LSTM</translation>
    </message>
    <message>
        <source>First piece ([CLS])</source>
        <translation>首个子词（[CLS]）</translation>
    </message>
    <message>
        <source>A linear layer on a pretrained encoder&apos;s first piece, as in the usual fine-tuning.</source>
        <translation>在预训练编码器的首个子词上接一个线性层，即常见的微调方式。</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>A ridge regression on the mean of a pretrained encoder&apos;s states. It is fitted in seconds, and is a part of every blend on an encoder.</source>
        <translation>对预训练编码器各状态的均值做岭回归。几秒即可拟合；使用编码器时，它也是每个混合模型的一部分。</translation>
    </message>
    <message>
        <source>With tuned_share below 1, this encoder can tune at most {0} of its layers, since the head must have frozen ones to learn from. Lower tuned_layers, or set tuned_share=1.</source>
        <translation>tuned_share 小于 1 时，这个编码器最多只能微调 {0} 层，因为分类头需要有冻结层可供学习。请调低 tuned_layers，或设置 tuned_share=1。</translation>
    </message>
</context>
<context>
    <name>ModelsDiffer</name>
    <message>
        <source>On the {0} rows of classes that both know, the first model&apos;s accuracy differs from the second&apos;s by {1} points (95% interval: {2} to {3}).</source>
        <translation>在两个模型都认识的类别的 {0} 行上，模型一的准确率与模型二相差 {1} 个百分点（95% 区间：{2} 到 {3}）。</translation>
    </message>
</context>
<context>
    <name>ModelsHeading</name>
    <message>
        <source>Models (--model), the default first:</source>
        <translation>模型（--model），第一个为默认：</translation>
    </message>
</context>
<context>
    <name>MostConfused</name>
    <message>
        <source>Most often confused: &quot;{0}&quot; and &quot;{1}&quot; (rows: {2}).</source>
        <translation>最常混淆的是“{0}”和“{1}”（{2} 行）。</translation>
    </message>
</context>
<context>
    <name>MultiLabel</name>
    <message>
        <source>{0}:{1}: the row has several labels ({2}), where one is expected. Keep one label in each row, or train with several labels for a text{flag}.</source>
        <translation>{0}:{1}：此行有多个标签（{2}），而这里只应有一个。请每行只保留一个标签，或按多标签训练{flag}。</translation>
    </message>
</context>
<context>
    <name>NameNotText</name>
    <message>
        <source>{0}: this name, which would be a class, is not valid in the chosen encoding. Rename it, or choose the encoding of the names and the texts{flag}.</source>
        <translation>{0}：这个名称将用作类别，但它在所选编码下无效。请改名，或选择名称和文本的编码{flag}。</translation>
    </message>
</context>
<context>
    <name>NearCopiesUnknown</name>
    <message>
        <source>Without the data of its run, a model recognises only copies of its training texts. Any rows that differ from one in a word or two flatter its score.</source>
        <translation>没有其运行的数据时，模型只能认出与训练文本完全重复的行。与训练文本只差一两个词的行会使分数偏高。</translation>
    </message>
</context>
<context>
    <name>NeedsOutOrName</name>
    <message>
        <source>Say where the run goes: --out FOLDER, or --name NAME for a new folder in the workspace.</source>
        <translation>请指定运行的存放位置：--out FOLDER，或用 --name NAME 在工作区中新建文件夹。</translation>
    </message>
</context>
<context>
    <name>NeitherKnows</name>
    <message>
        <source>Neither model knows {0}, whose rows are kept apart.</source>
        <translation>两个模型都不认识 {0}，这些行单独列出。</translation>
    </message>
</context>
<context>
    <name>NewRowsUnchecked</name>
    <message>
        <source>The new rows have too few checks of their own. Label some more, and the figures return.</source>
        <translation>新的行自己的抽查太少。再标注一些，数字就会重新显示。</translation>
    </message>
</context>
<context>
    <name>NoAttentionLeft</name>
    <message>
        <source>use_alpha, use_beta and use_gamma are all off, so the model would read nothing. Turn one of them on.</source>
        <translation>use_alpha、use_beta 和 use_gamma 全都关闭了，模型将读不到任何内容。请至少开启一项。</translation>
    </message>
</context>
<context>
    <name>NoClassInCommon</name>
    <message>
        <source>{0} has the classes {1}, but the training rows have {2}. Choose the right label column{flag}, or rename classes{flag2}.</source>
        <translation>{0} 的类别是 {1}，而训练集的类别是 {2}。请选择正确的标签列{flag}，或重命名类别{flag2}。</translation>
    </message>
</context>
<context>
    <name>NoCuda</name>
    <message>
        <source>CUDA is not available: there is no NVIDIA card, or Attune was built with a LibTorch for the processor alone. Set the device to cpu or auto.</source>
        <translation>CUDA 不可用：没有 NVIDIA 显卡，或构建 Attune 所用的 LibTorch 仅支持处理器。请将设备设为 cpu 或 auto。</translation>
    </message>
</context>
<context>
    <name>NoKeyPhraseToJudge</name>
    <message>
        <source>No marked text is left to judge. The model was trained on {0} of them, and in {1} the phrase is not a part of the tokens that it reads. Train without the marked texts, and copy each phrase from its text.</source>
        <translation>没有可供评判的已标注文本：其中 {0} 条用于过训练，{1} 条的短语不在模型读取的词元中。请在训练时排除已标注的文本，并从原文中复制每个短语。</translation>
    </message>
</context>
<context>
    <name>NoLabelColumn</name>
    <message>
        <source>{0}: no column looks like a label. Choose the label column{flag} from: {1}.</source>
        <translation>{0}：没有哪一列像是标签。请从以下各列中选择标签列{flag}：{1}。</translation>
    </message>
</context>
<context>
    <name>NoLabelledRows</name>
    <message>
        <source>{0}: no row has a label that is kept. Check the label column and the dropped classes.</source>
        <translation>{0}：没有任何一行带有被保留的标签。请检查标签列和已舍弃的类别。</translation>
    </message>
</context>
<context>
    <name>NoRoomForFile</name>
    <message>
        <source>There is no room to write {0} ({1}). What was saved before is intact. Free some space on that disk, and try again.</source>
        <translation>没有足够的空间写入 {0}（{1}）。之前保存的内容完好无损。请清理该磁盘后重试。</translation>
    </message>
</context>
<context>
    <name>NoRowHasSeveral</name>
    <message>
        <source>{0}: several labels were asked for, but each row has exactly one. If cells join them, say by what{flag}. If columns hold them, choose those{flag2}.</source>
        <translation>{0}：要求的是多标签，但每行恰好只有一个标签。如果单元格中连写了多个标签，请指明分隔符{flag}；如果标签分布在多列中，请选择这些列{flag2}。</translation>
    </message>
</context>
<context>
    <name>NoRowOfSharedClass</name>
    <message>
        <source>No row is of a class that both models know. Compare them on other rows.</source>
        <translation>没有一行属于两个模型都认识的类别。请用其他行来比较。</translation>
    </message>
</context>
<context>
    <name>NoRows</name>
    <message>
        <source>{0} holds no rows. Give a file with a label and a text in each row.</source>
        <translation>{0} 中没有数据。请提供每行都有标签和文本的文件。</translation>
    </message>
</context>
<context>
    <name>NoRunsIn</name>
    <message>
        <source>There are no runs in {0}.</source>
        <translation>{0} 中没有运行。</translation>
    </message>
</context>
<context>
    <name>NoSharedRows</name>
    <message>
        <source>No row has labels from two coders yet.</source>
        <translation>还没有哪一行得到两位编码员的标签。</translation>
    </message>
</context>
<context>
    <name>NoTexts</name>
    <message>
        <source>{0} holds no texts. Give a file with a text on each line.</source>
        <translation>{0} 中没有文本。请提供每行一条文本的文件。</translation>
    </message>
</context>
<context>
    <name>NoTrainingFile</name>
    <message>
        <source>There is no training file. Choose one.</source>
        <translation>没有训练文件。请选择一个。</translation>
    </message>
</context>
<context>
    <name>NoTrainingTokens</name>
    <message>
        <source>No training text has any token. Check the text column and the tokenizer&apos;s settings.</source>
        <translation>所有训练文本都没有词元。请检查文本列和分词设置。</translation>
    </message>
</context>
<context>
    <name>NoneOfTheseUnfitted</name>
    <message>
        <source>This model cannot tell unfamiliar texts. That needs one label for each text, and a model trained by this version with at least {0} validation rows.</source>
        <translation>此模型无法识别陌生文本。这需要每条文本只有一个标签，且模型由本版本用至少 {0} 行验证数据训练。</translation>
    </message>
</context>
<context>
    <name>NotACheckpoint</name>
    <message>
        <source>{0} is not a checkpoint of this run ({1}). `attune-cli replay` repeats the run from its start.</source>
        <translation>{0} 不是此运行的检查点（{1}）。可用 `attune-cli replay` 从头重放该运行。</translation>
    </message>
</context>
<context>
    <name>NotAChoice</name>
    <message>
        <source>{0} cannot be &quot;{1}&quot;. Choose one of: {2}.</source>
        <translation>{0} 不能是“{1}”。可选值：{2}。</translation>
    </message>
</context>
<context>
    <name>NotAClassRule</name>
    <message>
        <source>--class {0} renames nothing. Write OLD=NEW, such as 1,2=negative, or 3= to drop a class.</source>
        <translation>--class {0} 没有重命名任何类别。请写成 OLD=NEW，例如 1,2=negative，或用 3= 舍弃一个类别。</translation>
    </message>
</context>
<context>
    <name>NotAGoal</name>
    <message>
        <source>--precision-goal {0} is not understood. Write a share above 0 and below 1, such as 0.98 or 98%.</source>
        <translation>无法理解 --precision-goal {0}。请写大于 0 且小于 1 的比例，例如 0.98 或 98%。</translation>
    </message>
</context>
<context>
    <name>NotALanguageModel</name>
    <message>
        <source>{0} is a model of the kind {1}, not a language model. Make one with `attune-cli pretrain`, or with the model &quot;Language model&quot; on the Train page.</source>
        <translation>{0} 是 {1} 类型的模型，不是语言模型。请用 `attune-cli pretrain`，或“训练”页的“语言模型”来训练一个。</translation>
    </message>
</context>
<context>
    <name>NotAPlainFile</name>
    <message>
        <source>{0} is a folder, a pipe or a device. Give the path of an ordinary file.</source>
        <translation>{0} 是文件夹、管道或设备。请提供普通文件的路径。</translation>
    </message>
</context>
<context>
    <name>NotAProject</name>
    <message>
        <source>{0} is not a labelling project: it holds no labels.jsonl that Attune wrote.</source>
        <translation>{0} 不是标注项目：其中没有 Attune 写的 labels.jsonl。</translation>
    </message>
</context>
<context>
    <name>NotARun</name>
    <message>
        <source>{0} is not a run: it has no settings.toml. Give a folder that Attune trained into.</source>
        <translation>{0} 不是运行文件夹：其中没有 settings.toml。请提供 Attune 训练时生成的文件夹。</translation>
    </message>
</context>
<context>
    <name>NotAStudyFolder</name>
    <message>
        <source>No study was run in {0}. Give the folder that was its --out.</source>
        <translation>{0} 中没有执行过实验。请提供当时 --out 所指的文件夹。</translation>
    </message>
</context>
<context>
    <name>NotAThreshold</name>
    <message>
        <source>--threshold {0} is not understood. Write CLASS=P, with P from 0 to 1, or only P for every class.</source>
        <translation>无法理解 --threshold {0}。请写成 CLASS=P（P 在 0 到 1 之间），或只写 P 以用于所有类别。</translation>
    </message>
</context>
<context>
    <name>NotAWorkspace</name>
    <message>
        <source>{0} is not a folder. Give the folder that holds the runs.</source>
        <translation>{0} 不是文件夹。请提供存放运行的文件夹。</translation>
    </message>
</context>
<context>
    <name>NotAnAssignment</name>
    <message>
        <source>&quot;{0}&quot; sets nothing. Write it as KEY=VALUE, such as epochs=10.</source>
        <translation>“{0}”没有设置任何值。请写成 KEY=VALUE，例如 epochs=10。</translation>
    </message>
</context>
<context>
    <name>NotAnAttuneModel</name>
    <message>
        <source>{0} is not an Attune model. Choose a run&apos;s folder, its model.safetensors, or a model that Attune saved.</source>
        <translation>{0} 不是 Attune 模型。请选择运行文件夹、其中的 model.safetensors，或 Attune 保存的模型。</translation>
    </message>
</context>
<context>
    <name>NotEnoughMemory</name>
    <message>
        <source>These settings need about {0} MB of memory, and this program may take {1} MB more, by the size of the computer or the limit of its job. Lower some of these: {2}.</source>
        <translation>这些设置约需 {0} MB 内存，而受计算机内存或作业限额所限，本程序只能再用 {1} MB。请调低其中几项：{2}。</translation>
    </message>
</context>
<context>
    <name>NotSafetensors</name>
    <message>
        <source>{0} is not a safetensors file. Give a model that Attune saved, or the folder of a run.</source>
        <translation>{0} 不是 safetensors 文件。请提供 Attune 保存的模型或运行文件夹。</translation>
    </message>
</context>
<context>
    <name>NotText</name>
    <message>
        <source>{0}:{1}: this is not text, as it holds a zero byte. Save it as CSV or xlsx or, if it is UTF-16, choose that encoding{flag}.</source>
        <translation>{0}:{1}：其中含有零字节，不是文本。请另存为 CSV 或 xlsx；如果它是 UTF-16，请选择该编码{flag}。</translation>
    </message>
</context>
<context>
    <name>NotWordVectors</name>
    <message>
        <source>{0} holds no word vectors. Give a word2vec, GloVe or fastText .vec file, which has a word and its numbers on each line.</source>
        <translation>{0} 中没有词向量。请提供 word2vec、GloVe 或 fastText 的 .vec 文件，其中每行是一个词及其各维数值。</translation>
    </message>
</context>
<context>
    <name>NoteAgreement</name>
    <message>
        <source>Nominal agreement on the rows that at least two coders labelled, before any dispute was settled. Where a text may have several labels, coders agree when all of them do. Brackets hold 95% intervals.</source>
        <translation>在至少两位编码员标注过的行上计算的名义一致性，取分歧裁定之前的答案。一条文本可有多个标签时，全部标签相同才算一致。方括号内为 95% 区间。</translation>
    </message>
</context>
<context>
    <name>NoteByClass</name>
    <message>
        <source>Agreement on whether a row has the class, over all shared rows. Rows counts those that any of the coders gave it to.</source>
        <translation>在所有共同标注的行上，就某行是否属于该类别计算的一致性。行数指至少有一位编码员给了该类别的行。</translation>
    </message>
</context>
<context>
    <name>NoteChosen</name>
    <message>
        <source>Settings were chosen on the validation rows, for each split apart, so validation scores are optimistic.</source>
        <translation>设置是针对每个划分分别在验证集上选定的，因此验证得分偏乐观。</translation>
    </message>
</context>
<context>
    <name>NoteFirstEdition</name>
    <message>
        <source>These runs keep the split of Attune 0.1, which lets copies that differ in digits, marks or a word stand on both sides. Run the study in a new folder for scores without them.</source>
        <translation>这些运行沿用 Attune 0.1 的划分，仅数字、标点或个别词不同的副本可能分处两侧。在新文件夹中重做实验，才能得到不含这类副本的得分。</translation>
    </message>
</context>
<context>
    <name>NoteKeptWithinRamp</name>
    <message>
        <source>{0} of these runs follow an earlier Attune, and kept a model from before ε had risen to its setting. Run the study in a new folder for scores at the stated ε.</source>
        <translation>其中 {0} 次运行沿用旧版 Attune 的规则，所保留的模型来自 ε 升到设定值之前。要得到设定 ε 下的得分，请在新文件夹中重新运行此实验。</translation>
    </message>
</context>
<context>
    <name>NoteMissingRuns</name>
    <message>
        <source>{0} of {1} runs are not in these results: {2} diverged, {3} failed and {4} are not done.</source>
        <translation>{1} 次运行中有 {0} 次未计入结果：{2} 次发散，{3} 次失败，{4} 次尚未完成。</translation>
    </message>
</context>
<context>
    <name>NoteNetworksAlone</name>
    <message>
        <source>With blend=false, as a study has it by default, a network is scored alone, without the linear model that it is blended with elsewhere.</source>
        <translation>blend=false（实验的默认值）时只给网络本身评分，不含在别处与之融合的线性模型。</translation>
    </message>
</context>
<context>
    <name>NoteNeverPredicted</name>
    <message>
        <source>{0}: &quot;{1}&quot; never answers {2}, in one run or more.</source>
        <translation>{0}：“{1}”至少在一次运行中从未预测出 {2}。</translation>
    </message>
</context>
<context>
    <name>NoteOutside</name>
    <message>
        <source>{0} was trained outside Attune, and is scored by its predictions for the same test rows.</source>
        <translation>{0} 在 Attune 之外训练，按其对同一测试集的预测结果计分。</translation>
    </message>
</context>
<context>
    <name>NoteRunDamaged</name>
    <message>
        <source>The run {0} is left out: {1}</source>
        <translation>运行 {0} 未计入：{1}</translation>
    </message>
</context>
<context>
    <name>NoteSharedRuns</name>
    <message>
        <source>Two rows are compared on the runs that both have, so the best row need not show the highest mean.</source>
        <translation>两行只在双方都已完成的运行上比较，因此最佳的一行未必显示最高的均值。</translation>
    </message>
</context>
<context>
    <name>NoteTextsCut</name>
    <message>
        <source>{0}: {1} of {2} test texts were longer than max_tokens or than the encoder allows, so the networks read only a part of each.</source>
        <translation>{0}：{2} 条测试文本中有 {1} 条超过 max_tokens 或编码器允许的长度，因此网络只读了其中一部分。</translation>
    </message>
</context>
<context>
    <name>NoteTies</name>
    <message>
        <source>The best row on a data set is marked &quot;best&quot;. A &quot;tie&quot; lies within noise of it.</source>
        <translation>每个数据集上最好的一行标为“最佳”。“持平”表示与它的差距在噪声范围内。</translation>
    </message>
</context>
<context>
    <name>NoteVariantDiffers</name>
    <message>
        <source>&quot;{0}&quot; differs from &quot;{1}&quot; in these settings, with the latter&apos;s in brackets: {2}.</source>
        <translation>“{0}”与“{1}”在以下设置上不同，括号内是后者的值：{2}。</translation>
    </message>
</context>
<context>
    <name>NothingLeftToTrainOn</name>
    <message>
        <source>{0}: its texts are in the training files too. A scored text is never trained on, and without those rows ({1} of {2}) there is too little to train on. Give other texts to score, or give no such file, and Attune sets rows aside.</source>
        <translation>{0}：其中的文本也在训练文件里。用于评分的文本绝不参与训练，而去掉这些行（{2} 行中的 {1} 行）之后剩下的太少，无法训练。请换用其他文本评分；或不给出这个文件，由 Attune 留出一部分行。</translation>
    </message>
</context>
<context>
    <name>NothingToFork</name>
    <message>
        <source>{0} has no checkpoint to fork from. Start a new run instead.</source>
        <translation>{0} 没有可供分叉的检查点。请改为开始新的运行。</translation>
    </message>
</context>
<context>
    <name>NothingToPredict</name>
    <message>
        <source>No validation text has two tokens that the language model knows, so its perplexity cannot be measured. Pretraining needs longer texts.</source>
        <translation>没有哪条验证文本含有两个语言模型认识的词元，因此无法测量困惑度。预训练需要更长的文本。</translation>
    </message>
</context>
<context>
    <name>OldWorkbook</name>
    <message>
        <source>{0} cannot be read as an .xls workbook: it has a password, is packed or damaged, or is another kind of document. Save it as xlsx or CSV, without a password.</source>
        <translation>{0} 无法作为 .xls 工作簿读取：它有密码、经过压缩、已损坏，或是别的文档。请存为不带密码的 xlsx 或 CSV。</translation>
    </message>
</context>
<context>
    <name>OneClassInFirstRows</name>
    <message>
        <source>The first {0} rows hold only one class. Raise train_rows.</source>
        <translation>前 {0} 行只有一个类别。请调高 train_rows。</translation>
    </message>
</context>
<context>
    <name>OneLabelOrSeveral</name>
    <message>
        <source>{0}:{1}: &quot;{2}&quot; may be one class, or several labels (such rows: {3}). Say whether a text has one label{flag} or several{flag2}.</source>
        <translation>{0}:{1}：“{2}”可能是一个类别，也可能是多个标签（这样的行有 {3} 行）。请说明一条文本有一个标签{flag}还是多个标签{flag2}。</translation>
    </message>
</context>
<context>
    <name>OnlyFirstKnows</name>
    <message>
        <source>Only the first model knows {0}, whose rows are kept apart.</source>
        <translation>只有模型一认识 {0}，这些行单独列出。</translation>
    </message>
</context>
<context>
    <name>OnlyOneClass</name>
    <message>
        <source>{0}: every training row has the class &quot;{1}&quot;, and a classifier needs two or more. Check the label column, or add the files of the other classes.</source>
        <translation>{0}：所有训练行的类别都是“{1}”，而分类器至少需要两个类别。请检查标签列，或添加其他类别的文件。</translation>
    </message>
</context>
<context>
    <name>OnlyOneColumn</name>
    <message>
        <source>{0} was read as a single column, so it has no column &quot;{1}&quot;. Choose its format{flag} or its separator{flag2}.</source>
        <translation>{0} 被读作只有一列，所以没有列“{1}”。请选择它的格式{flag}或分隔符{flag2}。</translation>
    </message>
</context>
<context>
    <name>OnlySecondKnows</name>
    <message>
        <source>Only the second model knows {0}, whose rows are kept apart.</source>
        <translation>只有模型二认识 {0}，这些行单独列出。</translation>
    </message>
</context>
<context>
    <name>OnlyTexts</name>
    <message>
        <source>{0} has no label column, only texts. If it does have columns, choose its format{flag} or its separator{flag2}.</source>
        <translation>{0} 没有标签列，只有文本。如果它其实有多列，请选择它的格式{flag}或分隔符{flag2}。</translation>
    </message>
</context>
<context>
    <name>OnnxHasNoStopWords</name>
    <message>
        <source>This model leaves out stop words, which an exported tokenizer cannot do. Train it again without them.</source>
        <translation>这个模型会去掉停用词，而导出的分词器做不到。请不用停用词重新训练。</translation>
    </message>
</context>
<context>
    <name>OnnxIsPart</name>
    <message>
        <source>The export is the model&apos;s encoder and its probe. It leaves out the rest of the blend, so some answers differ.</source>
        <translation>导出的是模型的编码器和探针，不含融合模型的其余部分，因此有些结果会不同。</translation>
    </message>
</context>
<context>
    <name>OnnxIsWhole</name>
    <message>
        <source>The export is the whole model: its encoder and its probe.</source>
        <translation>导出的是整个模型：它的编码器和探针。</translation>
    </message>
</context>
<context>
    <name>OnnxLacksPolicy</name>
    <message>
        <source>The export has no review policy, and does not answer &quot;none of these&quot; to unfamiliar texts.</source>
        <translation>导出的模型不含复核规则，也不会对陌生文本回答“都不是”。</translation>
    </message>
</context>
<context>
    <name>OnnxTested</name>
    <message>
        <source>{0} on {1} test rows: {2} for the probe, and {3} for the whole model.</source>
        <translation>{1} 个测试行上的{0}：探针为 {2}，整个模型为 {3}。</translation>
    </message>
</context>
<context>
    <name>OnnxTooLarge</name>
    <message>
        <source>The encoder takes more than the 2 GB that an ONNX file can hold. Train on a smaller one, or with precision=int8.</source>
        <translation>这个编码器超过了 ONNX 文件所能容纳的 2 GB。请用较小的编码器，或用 precision=int8 训练。</translation>
    </message>
</context>
<context>
    <name>OnnxUnscored</name>
    <message>
        <source>The model holds no score of its probe. Get one with `attune-cli eval MODEL FILE --probe`.</source>
        <translation>模型中没有记录探针的分数。可用 `attune-cli eval MODEL FILE --probe` 得到。</translation>
    </message>
</context>
<context>
    <name>OnnxValidated</name>
    <message>
        <source>{0} on {1} validation rows: {2} for the probe, and {3} for the whole model.</source>
        <translation>{1} 个验证行上的{0}：探针为 {2}，整个模型为 {3}。</translation>
    </message>
</context>
<context>
    <name>OnnxWouldReplace</name>
    <message>
        <source>{0} holds a config.json that is not of an ONNX export. Choose another folder.</source>
        <translation>{0} 中有一个不属于 ONNX 导出的 config.json。请另选文件夹。</translation>
    </message>
</context>
<context>
    <name>OptionIsEmpty</name>
    <message>
        <source>{0} is empty. Give it a path.</source>
        <translation>{0} 为空。请为它指定路径。</translation>
    </message>
</context>
<context>
    <name>OptionNeedsInteger</name>
    <message>
        <source>{0} cannot be &quot;{1}&quot;. Give a whole number from {2} to {3}.</source>
        <translation>{0} 不能是“{1}”。请输入 {2} 到 {3} 之间的整数。</translation>
    </message>
</context>
<context>
    <name>OptionNeedsOption</name>
    <message>
        <source>{0} works only with {1}.</source>
        <translation>{0} 只能与 {1} 一起使用。</translation>
    </message>
</context>
<context>
    <name>OptionRepeated</name>
    <message>
        <source>{0} may be given only once.</source>
        <translation>{0} 只能指定一次。</translation>
    </message>
</context>
<context>
    <name>OptionsExclude</name>
    <message>
        <source>Give {0} or {1}, not both.</source>
        <translation>{0} 和 {1} 只能指定其一。</translation>
    </message>
</context>
<context>
    <name>OtherLabelThan</name>
    <message>
        <source>&quot;{0}&quot; here, but &quot;{1}&quot; at {2}:{3}: {4}</source>
        <translation>此处为“{0}”，但在 {2}:{3} 为“{1}”：{4}</translation>
    </message>
</context>
<context>
    <name>OutOfMemory</name>
    <message>
        <source>Out of memory. Use fewer rows, or lower batch_size, max_tokens or the widths.</source>
        <translation>内存不足。请减少行数，或调低 batch_size、max_tokens 或各项维度。</translation>
    </message>
</context>
<context>
    <name>OutputEndingMisleads</name>
    <message>
        <source>{0}: this would be a {1} file under a name that says otherwise. End the name with {1}.</source>
        <translation>{0}：写出的将是 {1} 文件，与文件名不符。请让文件名以 {1} 结尾。</translation>
    </message>
</context>
<context>
    <name>OutputIsInput</name>
    <message>
        <source>{0} is an input of this work: its texts, its model, or the data of its run. Attune never writes over those. Choose another name.</source>
        <translation>{0} 是这项工作的输入：它的文本、模型或所属运行的数据。Attune 绝不覆盖这些文件。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>OutputIsRunFile</name>
    <message>
        <source>{0} is one of the files that a run or a study keeps for itself. Choose another name.</source>
        <translation>{0} 是运行或实验自己保管的文件之一。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>OutsideDataUnknown</name>
    <message>
        <source>The variant &quot;{0}&quot; gives predictions for &quot;{1}&quot;, and the study has no data set of that name. Correct the name.</source>
        <translation>方案“{0}”给出了“{1}”的预测结果，但实验中没有这个名称的数据集。请改正名称。</translation>
    </message>
</context>
<context>
    <name>OutsideHasSettings</name>
    <message>
        <source>The variant &quot;{0}&quot; gives predictions, so it takes no model, preset or settings. Remove one or the other.</source>
        <translation>方案“{0}”给出了预测结果，因此不能再有模型、预设或设置。请去掉其中一方。</translation>
    </message>
</context>
<context>
    <name>OutsideLabelBlank</name>
    <message>
        <source>{0} has no predicted label beside the text &quot;{1}&quot;. Fill in one of the classes.</source>
        <translation>{0} 中文本“{1}”旁没有预测标签。请填入一个类别。</translation>
    </message>
</context>
<context>
    <name>OutsideLabelUnknown</name>
    <message>
        <source>{0}:{1}: the predicted label &quot;{2}&quot; is no class of the data. Write one of {3}.</source>
        <translation>{0}:{1}：预测标签“{2}”不是数据中的类别。请写 {3} 之一。</translation>
    </message>
</context>
<context>
    <name>OutsideNeedsFolds</name>
    <message>
        <source>The study has {1} folds, so the variant &quot;{0}&quot; needs a file of predictions for each fold, in their order.</source>
        <translation>实验有 {1} 折，因此方案“{0}”需要按顺序为每一折给出一个预测文件。</translation>
    </message>
</context>
<context>
    <name>OutsideNeedsSeeds</name>
    <message>
        <source>The variant &quot;{0}&quot; gives {1} files of predictions, and each is paired with a run of the other models. Give the study {2} seeds, or leave some files out.</source>
        <translation>方案“{0}”给出了 {1} 个预测文件，每个文件都要与其他模型的一次运行配对。请给实验 {2} 个种子，或去掉一些文件。</translation>
    </message>
</context>
<context>
    <name>OutsideOnlyCompared</name>
    <message>
        <source>{0} holds predictions, and this needs a model. Predictions can only be compared with a model&apos;s answers.</source>
        <translation>{0} 是预测结果，而这里需要模型。预测结果只能用来与模型的答案比较。</translation>
    </message>
</context>
<context>
    <name>OutsideRow</name>
    <message>
        <source>{0}, line {1}: {2}</source>
        <translation>{0} 第 {1} 行：{2}</translation>
    </message>
</context>
<context>
    <name>OutsideRowsBoth</name>
    <message>
        <source>{0}
{1}</source>
        <translation>{0}
{1}</translation>
    </message>
</context>
<context>
    <name>OutsideRowsMissing</name>
    <message>
        <source>{0} has no prediction for {1} of the {2} rows that are scored. Add these, with their texts unchanged:{3}</source>
        <translation>参与计分的 {2} 行中，有 {1} 行在 {0} 里没有预测。请补上这些行，文本保持原样：{3}</translation>
    </message>
</context>
<context>
    <name>OutsideRowsSurplus</name>
    <message>
        <source>{0} has surplus rows ({1}), which repeat a text or are not among those that are scored. Remove them:{2}</source>
        <translation>{0} 有 {1} 行多余：它们的文本重复，或不在参与计分的行中。请删去这些行：{2}</translation>
    </message>
</context>
<context>
    <name>OutsideUnreadable</name>
    <message>
        <source>{0} Give predictions as xlsx or in UTF-8, with the columns text and predicted_label.</source>
        <translation>{0}预测结果请存为 xlsx 或 UTF-8 文本，并包含 text 和 predicted_label 两列。</translation>
    </message>
</context>
<context>
    <name>PageCutOff</name>
    <message>
        <source>Tokens beyond max_tokens, which the network did not read: {0}</source>
        <translation>超出 max_tokens、网络没有读到的词元：{0}</translation>
    </message>
</context>
<context>
    <name>PageExplained</name>
    <message>
        <source>signed rows: towards {0}</source>
        <translation>带正负的行：针对 {0}</translation>
    </message>
</context>
<context>
    <name>PageFlat</name>
    <message>
        <source>flat</source>
        <translation>平坦</translation>
    </message>
</context>
<context>
    <name>PageLabel</name>
    <message>
        <source>Label: {0}</source>
        <translation>标签：{0}</translation>
    </message>
</context>
<context>
    <name>PageLegendAttention</name>
    <message>
        <source>Attention, scaled within each row from its lowest weight to its highest. It explains the network alone.</source>
        <translation>注意力，每一行按该行的最低到最高权重着色。它只解释网络本身。</translation>
    </message>
</context>
<context>
    <name>PageLegendMarks</name>
    <message>
        <source>A flat row&apos;s weights hardly differ, so it is drawn faintly. Dotted tokens are not in the vocabulary. Point at a token for its raw weight.</source>
        <translation>平坦的行各权重几乎相同，因此颜色较淡。带点线的词元不在词表中。将指针移到词元上可查看原始权重。</translation>
    </message>
</context>
<context>
    <name>PageLegendSigned</name>
    <message>
        <source>Attribution in log-odds: orange speaks against the predicted class, and purple for it. leave_one_out explains the whole model, integrated_gradients the network alone.</source>
        <translation>以对数几率表示的归因：橙色表示不利于预测类别，紫色表示有利。leave_one_out 解释整个模型，integrated_gradients 只解释网络。</translation>
    </message>
</context>
<context>
    <name>PageLinear</name>
    <message>
        <source>Linear: {0}</source>
        <translation>线性模型：{0}</translation>
    </message>
</context>
<context>
    <name>PageNetwork</name>
    <message>
        <source>Network: {0}</source>
        <translation>网络：{0}</translation>
    </message>
</context>
<context>
    <name>PageOverruled</name>
    <message>
        <source>The blend overrules the network here, so the network&apos;s attention does not explain the answer.</source>
        <translation>此处融合结果推翻了网络的判断，因此网络的注意力不能解释这个答案。</translation>
    </message>
</context>
<context>
    <name>PagePredicted</name>
    <message>
        <source>Predicted: {0}</source>
        <translation>预测：{0}</translation>
    </message>
</context>
<context>
    <name>PageRange</name>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} 至 {1}</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>† The share differs from that in the training rows by five points or a factor of two, and beyond chance: {0}.</source>
        <translation>† 该类占比与训练集相差 5 个百分点或一倍以上，且超出随机波动：{0}。</translation>
    </message>
    <message>
        <source>All texts</source>
        <translation>文本总数</translation>
    </message>
    <message>
        <source>Mean length</source>
        <translation>平均长度</translation>
    </message>
    <message>
        <source>Median length</source>
        <translation>长度中位数</translation>
    </message>
    <message>
        <source>Greatest length</source>
        <translation>最大长度</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表大小</translation>
    </message>
    <message>
        <source>Tokens unseen in training</source>
        <translation>未登录词元占比</translation>
    </message>
    <message>
        <source>Lengths and the vocabulary count tokens ({0}).</source>
        <translation>长度和词表均按词元（{0}）计。</translation>
    </message>
    <message>
        <source>Statistics of {0}</source>
        <translation>{0} 数据集统计</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Validation rows</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>This is the first of the study&apos;s splits.</source>
        <translation>此为实验的第一种划分。</translation>
    </message>
    <message>
        <source>{0}; {1} for {2}</source>
        <translation>{0}；{2} 为 {1}</translation>
    </message>
    <message>
        <source>{0}, threads: {1}</source>
        <translation>{0}，{1} 线程</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Settings on {0}</source>
        <translation>{0} 上的实验设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>A setting counts for the models that use it. The others have the program&apos;s defaults.</source>
        <translation>各项设置仅适用于用到它的模型。未列出的设置取程序的默认值。</translation>
    </message>
    <message>
        <source>Size and time of a run on {0}</source>
        <translation>{0} 上的模型规模与运行时间</translation>
    </message>
    <message>
        <source>Learned parameters</source>
        <translation>可训练参数</translation>
    </message>
    <message>
        <source>Frozen parameters</source>
        <translation>冻结参数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Training (s)</source>
        <translation>训练用时（秒）</translation>
    </message>
    <message>
        <source>Whole run (s)</source>
        <translation>总用时（秒）</translation>
    </message>
    <message>
        <source>Means over the runs. The whole run includes reading, validation and testing, and computing an encoder&apos;s states unless an earlier run has cached them.</source>
        <translation>均为各次运行的平均值。总用时包括读取、验证和测试，以及计算编码器状态的时间（此前的运行已缓存的除外）。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>{0}, {1} rows</source>
        <translation>{0}（{1} 行）</translation>
    </message>
    <message>
        <source>Runs of {0} on {1}: {2}.</source>
        <translation>{0} 在 {1} 上的运行次数为 {2}。</translation>
    </message>
    <message>
        <source>{0} (%)</source>
        <translation>{0}（%）</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>p (Holm)</source>
        <translation>p（Holm）</translation>
    </message>
    <message>
        <source>Only the last column is corrected for the number of comparisons.</source>
        <translation>只有最后一列按比较次数作了校正。</translation>
    </message>
    <message>
        <source>F1 (%) of each class on the test rows of {0}</source>
        <translation>{0} 测试集上各类别的 F1（%）</translation>
    </message>
    <message>
        <source>The statistics of &quot;{0}&quot; are left out: {1}</source>
        <translation>未能给出“{0}”的数据统计：{1}</translation>
    </message>
    <message>
        <source>Random seeds</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The best is bold.</source>
        <translation>最优值加粗。</translation>
    </message>
    <message>
        <source>{0} (%) against {1}</source>
        <translation>{1} 取不同值时的{0}（%）</translation>
    </message>
    <message>
        <source>*, ** and *** mark p &lt; 0.05, 0.01 and 0.001 for the difference from {0}, with Holm&apos;s correction for the comparisons in each measure (m = {1}).</source>
        <translation>*、** 和 *** 分别表示与 {0} 相比 p &lt; 0.05、0.01 和 0.001（每项指标内的 {1} 次比较经 Holm 校正）。</translation>
    </message>
    <message>
        <source>{0}: the models and the probes learn from {1} rows, and {2} are scored.</source>
        <translation>{0}：模型和探针从 {1} 行数据中学习，在 {2} 行上评分。</translation>
    </message>
    <message>
        <source>The SVM learned from a sample of {0} training rows.</source>
        <translation>SVM 是在抽样得到的 {0} 行训练数据上学习的。</translation>
    </message>
    <message>
        <source>A probe tells the classes from the topic vectors. NPMI, from -1 to 1, is how far a topic&apos;s top words share texts.</source>
        <translation>探针根据主题向量判断类别。NPMI 的范围是 -1 到 1，衡量一个主题的主题词在文本中共现的程度。</translation>
    </message>
    <message>
        <source>Scores on the {0}, as the mean ± the standard deviation of {1} runs.</source>
        <translation>表中为{0}上 {1} 次运行的平均值 ± 标准差。</translation>
    </message>
    <message>
        <source>Scores of one run on the {0}.</source>
        <translation>表中为{0}上一次运行的结果。</translation>
    </message>
    <message>
        <source>The first probe ranks the rows, and chooses among any searched settings.</source>
        <translation>各行的排名和搜索设置的选择都以第一个探针为准。</translation>
    </message>
    <message>
        <source>NPMI</source>
        <translation>NPMI</translation>
    </message>
    <message>
        <source>Differences on the {0}</source>
        <translation>{0}上的差异</translation>
    </message>
    <message>
        <source>Differences from {0} on the {1}, in points</source>
        <translation>{1}上与 {0} 的差值（百分点）</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>validation rows</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>test rows</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Top words</source>
        <translation>主题词</translation>
    </message>
    <message>
        <source>{0} on {1}, with seed {2}</source>
        <translation>{0}，数据 {1}，种子 {2}</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0}/{1}</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Network alone</source>
        <translation>仅网络</translation>
    </message>
    <message>
        <source>Linear baseline</source>
        <translation>线性基线</translation>
    </message>
    <message>
        <source>Commonest class</source>
        <translation>最常见类别</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>选定值</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
</context>
<context>
    <name>PeopleDisagree</name>
    <message>
        <source>{0}:{1}: people gave this row different labels ({2} such rows in all). Such a row has the labels that most of them gave, or else none.</source>
        <translation>{0}:{1}：不同的人给此行的标签不一致（这样的行共 {2} 行）。这样的行采用多数人给的标签，没有多数时则无标签。</translation>
    </message>
</context>
<context>
    <name>PinIsNoText</name>
    <message>
        <source>A pinned sentence must be UTF-8 text, and not blank.</source>
        <translation>固定的句子必须是 UTF-8 文本，且不能为空。</translation>
    </message>
</context>
<context>
    <name>PinTooLong</name>
    <message>
        <source>A pinned sentence may take {0} bytes, and this takes {1}. Shorten it.</source>
        <translation>固定的句子最多 {0} 字节，而这句有 {1} 字节。请缩短。</translation>
    </message>
</context>
<context>
    <name>PinsNeedSteps</name>
    <message>
        <source>The linear model has no epochs, so pinned sentences are not kept.</source>
        <translation>线性模型没有训练轮次，因此不会保存固定的句子。</translation>
    </message>
</context>
<context>
    <name>PlannedRowMissing</name>
    <message>
        <source>{0}:{1}: the run&apos;s split has a row here, but none is read there now. Undo any change to the [data] part of the run&apos;s settings.toml, or start a new run.</source>
        <translation>{0}:{1}：这次运行的划分在此处有一行，现在却读不到。请撤销对其 settings.toml 中 [data] 部分的修改，或开始新的运行。</translation>
    </message>
</context>
<context>
    <name>PolicyChosen</name>
    <message>
        <source>For {0} right answers, those less than {1} sure need review. Of the {2} rows that chose this, the model answers {3}, and is right on {4} of those.</source>
        <translation>为使 {0} 的结果正确，把握低于 {1} 的结果需要复核。在用来选定阈值的 {2} 行中，模型直接回答 {3}，其中 {4} 正确。</translation>
    </message>
</context>
<context>
    <name>PolicyDropped</name>
    <message>
        <source>The review policy does not hold for other thresholds, and is left out. Set it anew with `attune-cli thresholds --precision-goal`.</source>
        <translation>复核规则不适用于其他阈值，已被去掉。请用 `attune-cli thresholds --precision-goal` 重新设定。</translation>
    </message>
</context>
<context>
    <name>PolicyTested</name>
    <message>
        <source>For {0} right answers, those less than {1} sure need review. Of {2} test rows the model then answers {3}, and is right on {4} of those.</source>
        <translation>为使 {0} 的结果正确，把握低于 {1} 的结果需要复核。这样在 {2} 个测试行中，模型直接回答 {3}，其中 {4} 正确。</translation>
    </message>
</context>
<context>
    <name>PredictActivity</name>
    <message>
        <source>Classifying</source>
        <translation>正在分类</translation>
    </message>
</context>
<context>
    <name>PredictColumns</name>
    <message>
        <source>Classifying {0}, of the columns {1}. --text-column chooses others.</source>
        <translation>正在对 {0} 分类，全部列为 {1}。可用 --text-column 选择其他列。</translation>
    </message>
</context>
<context>
    <name>PredictNeedsOneInput</name>
    <message>
        <source>Give one of: a file, - for standard input, or --text TEXT.</source>
        <translation>请指定其中之一：文件、表示标准输入的 -，或 --text TEXT。</translation>
    </message>
</context>
<context>
    <name>PredictTextNotUtf8</name>
    <message>
        <source>The text after --text is not UTF-8. Use a UTF-8 terminal.</source>
        <translation>--text 后的文本不是 UTF-8 编码。请使用 UTF-8 终端。</translation>
    </message>
</context>
<context>
    <name>PredictTextToFile</name>
    <message>
        <source>--out is for a file or -. To save the answer for --text, use &gt;.</source>
        <translation>--out 用于文件或 -。要保存 --text 的结果，请使用 &gt;。</translation>
    </message>
</context>
<context>
    <name>PredictWrote</name>
    <message>
        <source>Wrote {0}. Rows: {1}. Marked for review: {2}.</source>
        <translation>已写入 {0}，共 {1} 行，其中 {2} 行待复核。</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>AVBC as Yin and Zhang ran it on product reviews</source>
        <translation>Yin 和 Zhang 在商品评论上使用的 AVBC 设置</translation>
    </message>
    <message>
        <source>AVBC as Yin and Zhang ran it on NLPCC 2013</source>
        <translation>Yin 和 Zhang 在 NLPCC 2013 上使用的 AVBC 设置</translation>
    </message>
    <message>
        <source>AVBC as Yin and Zhang ran it on NLPCC 2014</source>
        <translation>Yin 和 Zhang 在 NLPCC 2014 上使用的 AVBC 设置</translation>
    </message>
    <message>
        <source>AVBC&apos;s rival TextCNN, as run on product reviews</source>
        <translation>AVBC 的对比模型 TextCNN，采用商品评论上的设置</translation>
    </message>
    <message>
        <source>AVBC&apos;s rival BiLSTM, as run on product reviews</source>
        <translation>AVBC 的对比模型 BiLSTM，采用商品评论上的设置</translation>
    </message>
    <message>
        <source>AVBC&apos;s rival with max pooling, as run on product reviews</source>
        <translation>AVBC 的对比模型（最大池化），采用商品评论上的设置</translation>
    </message>
    <message>
        <source>AVBC&apos;s rival with self-attention, as run on product reviews</source>
        <translation>AVBC 的对比模型（自注意力），采用商品评论上的设置</translation>
    </message>
    <message>
        <source>The adversarial attention BiLSTM as Li, Zhang and Pan ran it on DBpedia. They start it from pretrain-dbpedia</source>
        <translation>Li、Zhang 和 Pan 在 DBpedia 上使用的对抗注意力 BiLSTM 设置。他们以 pretrain-dbpedia 为起点</translation>
    </message>
    <message>
        <source>Li, Zhang and Pan&apos;s language model: about 100,000 steps on 56,000 rows</source>
        <translation>Li、Zhang 和 Pan 的语言模型：在 56,000 行上训练约 100,000 步</translation>
    </message>
    <message>
        <source>The IMDB recipe: frozen word vectors, from a file or else by skip-gram</source>
        <translation>IMDB 方案：冻结的词向量，来自文件或由 skip-gram 学得</translation>
    </message>
    <message>
        <source>The usual fine-tuning of a whole encoder, with a linear layer on its first piece</source>
        <translation>常见的整体微调：编码器全部参与学习，首个子词上接一个线性层</translation>
    </message>
</context>
<context>
    <name>PresetsHeading</name>
    <message>
        <source>Presets (--preset):</source>
        <translation>预设（--preset）：</translation>
    </message>
</context>
<context>
    <name>PretrainedAndVectors</name>
    <message>
        <source>A language model brings its own word vectors, so {0} cannot be used beside it. Leave one out, or pretrain with that file.</source>
        <translation>语言模型自带词向量，因此不能同时使用 {0}。请去掉其中之一，或在预训练时使用该文件。</translation>
    </message>
</context>
<context>
    <name>PretrainedDoesNotFit</name>
    <message>
        <source>The model {0} has no LSTM over word vectors, so it cannot start from a language model. Choose another model, or leave the language model out.</source>
        <translation>模型 {0} 没有作用于词向量的 LSTM，因此不能以语言模型为起点。请选择其他模型，或去掉语言模型。</translation>
    </message>
</context>
<context>
    <name>PretrainedOnOtherSplit</name>
    <message>
        <source>{0} was pretrained with another {1}. If that was on the same files, it may have read this run&apos;s validation or test texts, though not their labels.</source>
        <translation>{0} 预训练时使用了不同的 {1}。如果用的是相同的文件，它可能读过本次运行的验证或测试文本（但没有读过标签）。</translation>
    </message>
</context>
<context>
    <name>PretrainedWins</name>
    <message>
        <source>{0} was pretrained with {1}={2}, which is used instead of {3}.</source>
        <translation>{0} 预训练时使用了 {1}={2}，将以此代替 {3}。</translation>
    </message>
</context>
<context>
    <name>PretrainingEnded</name>
    <message>
        <source>Its validation perplexity is {0}; the scores above are those of a linear probe on its states. To start a run from it, give `train` the option --pretrained {1}</source>
        <translation>其验证困惑度为 {0}；上面的得分来自作用于其隐状态的线性探针。要以它为起点开始运行，请给 `train` 加上选项 --pretrained {1}</translation>
    </message>
</context>
<context>
    <name>ProbeLacksClasses</name>
    <message>
        <source>A probe needs two classes with {0} different texts each, or its weights would give those texts away. Label more rows.</source>
        <translation>探针需要两个类别各有 {0} 条不同的文本，否则其权重会泄露这些文本。请再标注一些行。</translation>
    </message>
</context>
<context>
    <name>ProgramSummary</name>
    <message>
        <source>Trains, compares and runs classifiers of short Chinese and English texts.</source>
        <translation>训练、比较和运行中英文短文本分类器。</translation>
    </message>
</context>
<context>
    <name>ProjectFileUnread</name>
    <message>
        <source>The rows of one file are left out, and their labels are kept. If it has moved, add it again. {0}</source>
        <translation>有一个文件的行未被读入，它们的标签仍然保留。如果文件已移动，请重新添加。{0}</translation>
    </message>
</context>
<context>
    <name>ProjectFolderTaken</name>
    <message>
        <source>{0} exists already. Choose a new name for the project.</source>
        <translation>{0} 已存在。请给项目换一个名字。</translation>
    </message>
</context>
<context>
    <name>ProjectHasFewLabels</name>
    <message>
        <source>{0} has too few labels to train on. Label some rows of at least two classes.</source>
        <translation>{0} 的标签太少，无法训练。请至少为两个类别各标注一些行。</translation>
    </message>
</context>
<context>
    <name>ProjectHasTooManyClasses</name>
    <message>
        <source>A project holds at most {0} classes. Merge some.</source>
        <translation>一个项目最多有 {0} 个类别。请合并一些。</translation>
    </message>
</context>
<context>
    <name>ProjectInUse</name>
    <message>
        <source>{0} is being labelled in another window or command. Close that first.</source>
        <translation>{0} 正在另一个窗口或命令中标注。请先关闭那边。</translation>
    </message>
</context>
<context>
    <name>ProjectIsNoFile</name>
    <message>
        <source>{0} is a labelling project, which can only stand for the training rows. Export its rows to use them here.</source>
        <translation>{0} 是标注项目，只能用作训练数据。要在这里使用，请先导出它的行。</translation>
    </message>
</context>
<context>
    <name>ProjectLacksColumn</name>
    <message>
        <source>The project&apos;s files have no column &quot;{0}&quot;. Choose one of: {1}.</source>
        <translation>项目的文件中没有列“{0}”。请从中选择：{1}。</translation>
    </message>
</context>
<context>
    <name>ProjectLacksFile</name>
    <message>
        <source>The project has no file &quot;{0}&quot;. Choose one of: {1}.</source>
        <translation>项目中没有文件“{0}”。请从中选择：{1}。</translation>
    </message>
</context>
<context>
    <name>ProjectLineDamaged</name>
    <message>
        <source>{0}:{1}: this line is damaged, and was passed over.</source>
        <translation>{0}:{1}：此行已损坏，已跳过。</translation>
    </message>
</context>
<context>
    <name>ProjectNeedsFiles</name>
    <message>
        <source>{0} is a folder or a pipe, and a project needs files that it can read again. Save the texts in one file.</source>
        <translation>{0} 是文件夹或管道，而项目需要能再次读取的文件。请把文本保存到一个文件中。</translation>
    </message>
</context>
<context>
    <name>ProjectTooLarge</name>
    <message>
        <source>{0}: a project holds at most {1} rows. Label a sample of them, and classify the rest with the trained model.</source>
        <translation>{0}：一个项目最多有 {1} 行。请标注其中的一个样本，再用训练好的模型给其余的分类。</translation>
    </message>
</context>
<context>
    <name>ProjectTooNew</name>
    <message>
        <source>{0} has the project format {1}, and this Attune reads up to {2}. Update Attune.</source>
        <translation>{0} 的项目格式是 {1}，而此版本的 Attune 最高只能读 {2}。请更新 Attune。</translation>
    </message>
</context>
<context>
    <name>PythonFit</name>
    <message>
        <source>The class &quot;{0}&quot; reads as a missing label. Rename it.</source>
        <translation>类别“{0}”会被当作缺失的标签。请给它改名。</translation>
    </message>
    <message>
        <source>The classes &quot;{0}&quot; and &quot;{1}&quot; differ only in case or spacing. Merge them, or rename one.</source>
        <translation>类别“{0}”和“{1}”只有大小写或空格不同。请合并它们，或给其中一个改名。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练中</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>A file of that name is there already.</source>
        <translation>已存在同名文件。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>A workbench for classifying short texts. attune-cli needs no display.</source>
        <translation>短文本分类工作台。attune-cli 无需图形界面。</translation>
    </message>
    <message>
        <source>Data files, a model, a run or a study to open.</source>
        <translation>要打开的数据文件、模型、运行或实验。</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 项调整</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller batch, or fewer tokens.</source>
        <translation>内存不足。请尝试减小批大小或减少词元数。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>English reviews</source>
        <translation>英文评论</translation>
    </message>
    <message>
        <source>Chinese reviews</source>
        <translation>中文评论</translation>
    </message>
    <message>
        <source>There is no display for the window. Use attune-cli instead.</source>
        <translation>没有可供窗口使用的显示器。请改用 attune-cli。</translation>
    </message>
    <message>
        <source>The 95% intervals are %1 to %2, and %3 to %4.</source>
        <translation>95% 区间分别为 %1 至 %2 和 %3 至 %4。</translation>
    </message>
    <message>
        <source>%1 (95% interval: %2 to %3)</source>
        <translation>%1（95% 区间：%2 至 %3）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Micro-F1 is %1 (%2 to %3).</source>
        <translation>微 F1 为 %1（%2 至 %3）。</translation>
    </message>
    <message>
        <source>(%1) True label: %2</source>
        <translation>（%1）真实标签：%2</translation>
    </message>
    <message>
        <source>%1: %2 (right)</source>
        <translation>%1：%2（正确）</translation>
    </message>
    <message>
        <source>%1: %2 (wrong)</source>
        <translation>%1：%2（错误）</translation>
    </message>
    <message>
        <source>%1, %2 rows</source>
        <translation>%1，%2 行</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>The curves appear when a run with epochs is done.</source>
        <translation>按轮训练的运行完成后，这里会显示曲线。</translation>
    </message>
    <message>
        <source>The scores appear when a run is done.</source>
        <translation>有运行完成后，这里会显示得分。</translation>
    </message>
    <message>
        <source>%1, test</source>
        <translation>%1（测试集）</translation>
    </message>
    <message>
        <source>%1, validation</source>
        <translation>%1（验证）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Readable words</source>
        <translation>可读出的词</translation>
    </message>
    <message>
        <source>Search for a name or another word</source>
        <translation>搜索人名或其他词</translation>
    </message>
    <message>
        <source>Anyone who has the file can read these %1 words, each of which occurs in at least three different texts. A rarer word can only be guessed at.</source>
        <translation>任何拿到此文件的人都能读出这 %1 个词，其中每个词都至少出现在三条不同的文本中。更少见的词只能靠猜测。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>宏 F1</translation>
    </message>
    <message>
        <source>Micro-F1</source>
        <translation>微 F1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Rise, then fall</source>
        <translation>先升后降</translation>
    </message>
    <message>
        <source>Worst direction</source>
        <translation>最不利方向</translation>
    </message>
    <message>
        <source>Random direction</source>
        <translation>随机方向</translation>
    </message>
    <message>
        <source>Virtual, no labels</source>
        <translation>虚拟（无需标签）</translation>
    </message>
    <message>
        <source>For each token</source>
        <translation>按每个词元</translation>
    </message>
    <message>
        <source>For the whole text</source>
        <translation>按整条文本</translation>
    </message>
    <message>
        <source>Term frequency</source>
        <translation>词频</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>Sum over √length</source>
        <translation>求和后除以 √长度</translation>
    </message>
    <message>
        <source>Plain sum</source>
        <translation>直接求和</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>按词</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>按字</translation>
    </message>
    <message>
        <source>At spaces</source>
        <translation>按空格</translation>
    </message>
    <message>
        <source>Start and end</source>
        <translation>开头和结尾</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>只取开头</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>GPU (CUDA)</source>
        <translation>GPU（CUDA）</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>已撤回</translation>
    </message>
</context>
<context>
    <name>QuoteNotClosed</name>
    <message>
        <source>{0}:{1}: a cell opens with a quote and does not end with one, so the quote was read as part of it ({2} such cells in all).</source>
        <translation>{0}:{1}：有单元格以引号开头却未以引号结尾，因此引号被视为内容的一部分（共 {2} 个单元格如此）。</translation>
    </message>
</context>
<context>
    <name>QuoteSwallowsRows</name>
    <message>
        <source>{0}:{1}: a quote opens here, and the lines up to the next quote look like rows, which would get no answers. Remove the stray quote or, if they are one text, name the format{flag}.</source>
        <translation>{0}:{1}：此处有一个引号，到下一个引号为止的各行看起来都是数据行，它们将得不到答案。请删去多余的引号；如果它们确实是一条文本，请指明格式{flag}。</translation>
    </message>
</context>
<context>
    <name>ReadAsLines</name>
    <message>
        <source>{0} has no header, so each line was read as one whole text. If it has columns, choose its format{flag}.</source>
        <translation>{0} 没有表头，因此每行都被当作一条完整的文本。如果它分为多列，请选择其格式{flag}。</translation>
    </message>
</context>
<context>
    <name>ReadmeLeftOut</name>
    <message>
        <source>{0} describes the data, and was left out.</source>
        <translation>{0} 是数据的说明，未被读入。</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>Ablation on {0}</source>
        <translation>{0} 上的消融实验</translation>
    </message>
    <message>
        <source>Sweep of {0} on {1}</source>
        <translation>{1} 上 {0} 的敏感性实验</translation>
    </message>
    <message>
        <source>Topics of {0}</source>
        <translation>{0} 的主题</translation>
    </message>
</context>
<context>
    <name>Redone</name>
    <message>
        <source>Restored {0}.</source>
        <translation>已重做：{0}。</translation>
    </message>
</context>
<context>
    <name>RefusalsLine</name>
    <message>
        <source>&quot;None of these&quot; is the answer to {0} of the {1} texts of other classes, and to {2} of the {3} texts of the model&apos;s own.</source>
        <translation>其他类别的 {1} 条文本中有 {0} 条被答为“都不是”，模型自有类别的 {3} 条文本中有 {2} 条被答为“都不是”。</translation>
    </message>
</context>
<context>
    <name>RefusesUnfamiliarTexts</name>
    <message>
        <source>A text unlike those in training gets the answer &quot;none of these&quot;.</source>
        <translation>与训练文本不像的文本会被答为“都不是”。</translation>
    </message>
</context>
<context>
    <name>RejectionsUnused</name>
    <message>
        <source>{0}:{1}: this text has no label, since a rejection of some labels does not say which apply ({2} such texts in all).</source>
        <translation>{0}:{1}：这条文本没有标签，因为否定部分标签并不能说明哪些标签适用（这样的文本共 {2} 条）。</translation>
    </message>
</context>
<context>
    <name>RemoveLastFile</name>
    <message>
        <source>{0} is the project&apos;s only file. Add another one first.</source>
        <translation>{0} 是项目中唯一的文件。请先添加另一个。</translation>
    </message>
</context>
<context>
    <name>RemoveWhich</name>
    <message>
        <source>&quot;{0}&quot; stands for several sheets. Choose one of: {1}.</source>
        <translation>“{0}”对应多个工作表。请从中选择：{1}。</translation>
    </message>
</context>
<context>
    <name>RemovedFile</name>
    <message>
        <source>Removed {0}. Rows that left the project: {1}. The file itself is untouched.</source>
        <translation>已移除 {0}。离开项目的行：{1}。文件本身没有改动。</translation>
    </message>
</context>
<context>
    <name>RemovedImport</name>
    <message>
        <source>Withdrew the labels that came from {0}: {1}.</source>
        <translation>已撤回来自 {0} 的标签：{1}。</translation>
    </message>
</context>
<context>
    <name>RepeatedColumnName</name>
    <message>
        <source>{0} has several columns named &quot;{1}&quot;. Choose one by its number.</source>
        <translation>{0} 有多列名为“{1}”。请用列号选择。</translation>
    </message>
</context>
<context>
    <name>ReportsAreIn</name>
    <message>
        <source>The results are in {0}, as CSV, Markdown and LaTeX.</source>
        <translation>结果已保存在 {0}，有 CSV、Markdown 和 LaTeX 三种格式。</translation>
    </message>
</context>
<context>
    <name>ReportsNotWritten</name>
    <message>
        <source>The result files were not written anew: {0}</source>
        <translation>结果文件未能重新写出：{0}</translation>
    </message>
</context>
<context>
    <name>Restart</name>
    <message>
        <source>The language changes when Attune restarts. A run or a study in progress is saved, and can go on afterwards.</source>
        <translation>重启 Attune 后将切换语言。正在进行的运行或实验会被保存，之后可以继续。</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
</context>
<context>
    <name>ReviewBelowInvalid</name>
    <message>
        <source>--review-below cannot be &quot;{0}&quot;. Give a number from 0 to 1.</source>
        <translation>--review-below 不能是“{0}”。请输入 0 到 1 之间的数。</translation>
    </message>
</context>
<context>
    <name>RowBaseline</name>
    <message>
        <source>Test, linear baseline</source>
        <translation>测试集，线性基线</translation>
    </message>
</context>
<context>
    <name>RowFileIsEmpty</name>
    <message>
        <source>The file {0} is empty.</source>
        <translation>文件 {0} 是空的。</translation>
    </message>
</context>
<context>
    <name>RowForEachLabel</name>
    <message>
        <source>{0}:{1}: this row repeats a text with another label ({2} such rows in all). Say whether a text has one label{flag} or a row for each of several{flag2}.</source>
        <translation>{0}:{1}：这一行重复了一条文本，但标签不同（这样的行共 {2} 行）。请说明一条文本是只有一个标签{flag}，还是有多个标签、每个标签一行{flag2}。</translation>
    </message>
</context>
<context>
    <name>RowHasFewCells</name>
    <message>
        <source>The row has {0} of {1} cells, and no text. Is a separator missing?</source>
        <translation>该行应有 {1} 个单元格，实际只有 {0} 个，且没有文本。是否缺少分隔符？</translation>
    </message>
</context>
<context>
    <name>RowHasManyCells</name>
    <message>
        <source>The row has {0} cells where {1} are expected. Put its text in quotes.</source>
        <translation>该行应有 {1} 个单元格，实际有 {0} 个。请给文本加上引号。</translation>
    </message>
</context>
<context>
    <name>RowHasNoText</name>
    <message>
        <source>The text is empty.</source>
        <translation>文本为空。</translation>
    </message>
</context>
<context>
    <name>RowHasOddFlag</name>
    <message>
        <source>The column &quot;{0}&quot; holds &quot;{1}&quot;, where 0 or 1 is expected.</source>
        <translation>列“{0}”的值是“{1}”，而这里应为 0 或 1。</translation>
    </message>
</context>
<context>
    <name>RowHoldsTotals</name>
    <message>
        <source>The row holds totals.</source>
        <translation>该行是合计行。</translation>
    </message>
</context>
<context>
    <name>RowIsNotJson</name>
    <message>
        <source>The record is not valid JSON.</source>
        <translation>该记录不是有效的 JSON。</translation>
    </message>
</context>
<context>
    <name>RowLacksLabelWord</name>
    <message>
        <source>The line has no label like those of the other lines.</source>
        <translation>此行没有像其他行那样的标签。</translation>
    </message>
</context>
<context>
    <name>RowNetwork</name>
    <message>
        <source>Test, network alone</source>
        <translation>测试集，仅网络</translation>
    </message>
</context>
<context>
    <name>RowRepeatsHeader</name>
    <message>
        <source>The row repeats the header.</source>
        <translation>该行与表头重复。</translation>
    </message>
</context>
<context>
    <name>RowTest</name>
    <message>
        <source>Test</source>
        <translation>测试集</translation>
    </message>
</context>
<context>
    <name>RowValid</name>
    <message>
        <source>Validation</source>
        <translation>验证集</translation>
    </message>
</context>
<context>
    <name>RowsDiffer</name>
    <message>
        <source>Today, {0} gives other rows, texts or classes.</source>
        <translation>现在从 {0} 读出的行、文本或类别与当时不同。</translation>
    </message>
</context>
<context>
    <name>RowsGathered</name>
    <message>
        <source>{0} has a row for each text and label. Its {1} rows were read as {2} texts.</source>
        <translation>{0} 中每条文本的每个标签各占一行。其中 {1} 行已读作 {2} 条文本。</translation>
    </message>
</context>
<context>
    <name>RowsHaveSeveralLabels</name>
    <message>
        <source>These rows have several labels for a text, but the model gives one. Choose rows with one label each, or another model.</source>
        <translation>这些行中一条文本有多个标签，而模型只给一个。请选择每行只有一个标签的数据，或换一个模型。</translation>
    </message>
</context>
<context>
    <name>RowsInDoubt</name>
    <message>
        <source>{0}: rows that could not be read well, and are marked for review: {1}. The first is line {2}: {3}</source>
        <translation>{0}：有 {1} 行未能正常读取，已标记为待复核。最早的是第 {2} 行：{3}</translation>
    </message>
</context>
<context>
    <name>RowsInsideQuotes</name>
    <message>
        <source>{0}:{1}: a quoted cell runs over lines that look like rows, and they were read as one text ({2} such cells in all). If the quotes are stray, remove them.</source>
        <translation>{0}:{1}：一个带引号的单元格跨越了多个像是数据行的行，它们被读作一条文本（共 {2} 个单元格如此）。如果引号是多余的，请将其删除。</translation>
    </message>
</context>
<context>
    <name>RowsNotScored</name>
    <message>
        <source>{0}: rows with a blank label, which are not scored: {1}.</source>
        <translation>{0}：有 {1} 行标签为空，不计入得分。</translation>
    </message>
</context>
<context>
    <name>RowsReadOtherwise</name>
    <message>
        <source>{0} was made by an earlier Attune, which read its data differently. {1} The run&apos;s model still answers, but the run cannot go on, and its rows cannot be shown. Start a new run or study.</source>
        <translation>{0} 由早先版本的 Attune 生成，当时读取数据的方式不同。{1}该运行的模型仍能作答，但运行无法继续，也无法显示它的数据行。请开始新的运行或研究。</translation>
    </message>
</context>
<context>
    <name>RowsShareNoClass</name>
    <message>
        <source>The rows have the classes {0}, and the model has {1}. Choose a model that was trained on these classes.</source>
        <translation>数据的类别是 {0}，而模型的类别是 {1}。请选择在这些类别上训练的模型。</translation>
    </message>
</context>
<context>
    <name>RowsSkipped</name>
    <message>
        <source>{0}: rows skipped: {1}. The first is line {2}: {3}</source>
        <translation>{0}：跳过了 {1} 行。最早的是第 {2} 行：{3}</translation>
    </message>
</context>
<context>
    <name>RowsUnlabelled</name>
    <message>
        <source>Rows with a blank label, kept as unlabelled text: {0}.</source>
        <translation>有 {0} 行标签为空，已作为无标签文本保留。</translation>
    </message>
</context>
<context>
    <name>RunCannotLock</name>
    <message>
        <source>Cannot lock {0}: {1}. Choose a folder on a file system that has locks.</source>
        <translation>无法锁定 {0}：{1}。请选择支持文件锁的文件系统上的文件夹。</translation>
    </message>
</context>
<context>
    <name>RunDataChanged</name>
    <message>
        <source>{0} has changed since the run began: its checksum differs. Restore it, give the folder of an unchanged copy{flag}, or start a new run.</source>
        <translation>{0} 在运行开始后被改动过：校验和不一致。请恢复该文件，指定未改动副本所在的文件夹{flag}，或开始新的运行。</translation>
    </message>
</context>
<context>
    <name>RunDataMissing</name>
    <message>
        <source>The run&apos;s data is no longer at {0}. If it was moved, give its new folder{flag}.</source>
        <translation>该运行的数据已不在 {0}。如果移动过，请指定新的文件夹{flag}。</translation>
    </message>
</context>
<context>
    <name>RunDataNotInFolder</name>
    <message>
        <source>The run&apos;s data is not at {0}, and {1} has nothing of that name. Give the folder that holds it.</source>
        <translation>该运行的数据不在 {0}，{1} 中也没有同名文件。请指定数据所在的文件夹。</translation>
    </message>
</context>
<context>
    <name>RunExists</name>
    <message>
        <source>{0} already holds a run, and a run is never overwritten. Choose a new folder, or go on with `attune-cli resume`.</source>
        <translation>{0} 中已有一次运行，而运行绝不会被覆盖。请选择新的文件夹，或用 `attune-cli resume` 继续。</translation>
    </message>
</context>
<context>
    <name>RunFailed</name>
    <message>
        <source>{0} To go on: attune-cli resume {1}</source>
        <translation>{0}要继续：attune-cli resume {1}</translation>
    </message>
</context>
<context>
    <name>RunFileDamaged</name>
    <message>
        <source>{0} is damaged, or was not written by Attune. Restore it from a copy.</source>
        <translation>{0} 已损坏，或不是由 Attune 写入的。请从副本恢复。</translation>
    </message>
</context>
<context>
    <name>RunFolderNotEmpty</name>
    <message>
        <source>{0} exists, and is not an empty folder. Choose a new folder.</source>
        <translation>{0} 已存在，且不是空文件夹。请选择新的文件夹。</translation>
    </message>
</context>
<context>
    <name>RunHasNoModel</name>
    <message>
        <source>{0} holds no model.safetensors. Choose a run that has been validated at least once, or a model file.</source>
        <translation>{0} 中没有 model.safetensors。请选择至少验证过一次的运行，或模型文件。</translation>
    </message>
</context>
<context>
    <name>RunInUse</name>
    <message>
        <source>Another program is writing {0}. Wait for it to end, or stop it, and try again.</source>
        <translation>另一个程序正在写入 {0}。请等它结束或将其停止，然后重试。</translation>
    </message>
</context>
<context>
    <name>RunInterrupted</name>
    <message>
        <source>Interrupted after step {0}, with a checkpoint. To go on: attune-cli resume {1}</source>
        <translation>已在第 {0} 步后中断，并保存了检查点。要继续：attune-cli resume {1}</translation>
    </message>
</context>
<context>
    <name>RunLogDamaged</name>
    <message>
        <source>{0}:{1}: this line is damaged, and was left out ({2} such lines in all). The curves lack it. If it held a live change, a replay lacks that too.</source>
        <translation>{0}:{1}：此行已损坏，已略去（共 {2} 行）。曲线中没有它。如果它记录的是实时调整，重放时也会缺少该调整。</translation>
    </message>
</context>
<context>
    <name>RunStarted</name>
    <message>
        <source>Training {0} on {1} rows in {4} classes, with {2} for validation and {3} for the test.</source>
        <translation>正在训练 {0}：训练集 {1} 行，共 {4} 个类别；验证集 {2} 行，测试集 {3} 行。</translation>
    </message>
</context>
<context>
    <name>RunTook</name>
    <message>
        <source>{0} steps in {1}.</source>
        <translation>{0} 步，用时 {1}。</translation>
    </message>
</context>
<context>
    <name>RunWasSteered</name>
    <message>
        <source>Changed in mid-run: {0}.</source>
        <translation>运行中的调整：{0}。</translation>
    </message>
</context>
<context>
    <name>RunWillTake</name>
    <message>
        <source>A whole run with these settings takes about {0} min on this computer.</source>
        <translation>在这台计算机上，按这些设置完整运行一次约需 {0} 分钟。</translation>
    </message>
</context>
<context>
    <name>RunsUnfinished</name>
    <message>
        <source>{0} of {1} runs did not finish.</source>
        <translation>{1} 次运行中有 {0} 次未完成。</translation>
    </message>
</context>
<context>
    <name>SafetensorsCutOff</name>
    <message>
        <source>{0} is cut off: it has {1} of {2} bytes. Copy or download the file again.</source>
        <translation>{0} 不完整：应有 {2} 字节，实际只有 {1} 字节。请重新复制或下载。</translation>
    </message>
</context>
<context>
    <name>SafetensorsDamaged</name>
    <message>
        <source>{0} is damaged: &quot;{1}&quot; in its header is not valid. Use another copy.</source>
        <translation>{0} 已损坏：文件头中的“{1}”无效。请使用其他副本。</translation>
    </message>
</context>
<context>
    <name>SafetensorsElementType</name>
    <message>
        <source>In {0}, the array &quot;{1}&quot; has the type {2}, which Attune does not read. Give a model that Attune saved, or an encoder with weights in F32, F16 or BF16.</source>
        <translation>在 {0} 中，数组“{1}”的类型是 {2}，Attune 无法读取。请给出 Attune 保存的模型，或权重为 F32、F16 或 BF16 的编码器。</translation>
    </message>
</context>
<context>
    <name>SafetensorsOverLimit</name>
    <message>
        <source>{0} is past the limits for a model: a header of 100 MB, 10,000 arrays and 32 GB.</source>
        <translation>{0} 超出了模型的上限：文件头 100 MB、数组 10,000 个、总大小 32 GB。</translation>
    </message>
</context>
<context>
    <name>SameTextAs</name>
    <message>
        <source>The same text as {0}:{1}: {2}</source>
        <translation>与 {0}:{1} 的文本相同：{2}</translation>
    </message>
</context>
<context>
    <name>ScoreIsContinuous</name>
    <message>
        <source>{0}: the column &quot;{1}&quot; holds a continuous score, from {2} to {3}, and not classes. Cut it into ranges{flag}.</source>
        <translation>{0}：列“{1}”是从 {2} 到 {3} 的连续分数，不是类别。请把它切分成区间{flag}。</translation>
    </message>
</context>
<context>
    <name>ScoresTrainedRows</name>
    <message>
        <source>These scores are of rows that the model was trained on, and say nothing of new texts.</source>
        <translation>这些得分来自模型训练过的行，不能说明它在新文本上的表现。</translation>
    </message>
</context>
<context>
    <name>SeeModels</name>
    <message>
        <source>see `attune-cli models`</source>
        <translation>见 `attune-cli models`</translation>
    </message>
</context>
<context>
    <name>SeparatorIdle</name>
    <message>
        <source>{0}: the format {1} does not have that separator. Give only one of the two.</source>
        <translation>{0}：格式 {1} 不使用该分隔符。两者只能给出一个。</translation>
    </message>
</context>
<context>
    <name>SeparatorUnknown</name>
    <message>
        <source>{0}: no separator stands equally often in its lines. Give it{flag}, or choose another format.</source>
        <translation>{0}：没有哪个分隔符在各行中出现的次数相同。请给出分隔符{flag}，或选择别的格式。</translation>
    </message>
</context>
<context>
    <name>ServeBadKey</name>
    <message>
        <source>{0} must hold one key of at least {1} ASCII letters, digits or marks, without spaces.</source>
        <translation>{0} 中必须是一个密钥，由至少 {1} 个 ASCII 字母、数字或符号组成，不含空格。</translation>
    </message>
</context>
<context>
    <name>ServeBatchTooLarge</name>
    <message>
        <source>The batch has {0} texts, and the limit is {1}. Send fewer at a time.</source>
        <translation>这一批有 {0} 条文本，上限是 {1}。请每次少发一些。</translation>
    </message>
</context>
<context>
    <name>ServeBlankText</name>
    <message>
        <source>A text is blank. Leave it out, or use /classify, which marks it for review.</source>
        <translation>有一条文本是空的。请去掉它，或改用 /classify，它会把空文本标为待复核。</translation>
    </message>
</context>
<context>
    <name>ServeBodyTooLarge</name>
    <message>
        <source>The body has more than {0} bytes. Send fewer texts at a time.</source>
        <translation>请求体超过了 {0} 字节。请每次少发一些文本。</translation>
    </message>
</context>
<context>
    <name>ServeCameTooSlowly</name>
    <message>
        <source>The request did not arrive whole within {0} s. Send it again.</source>
        <translation>请求未能在 {0} 秒内完整送达。请重新发送。</translation>
    </message>
</context>
<context>
    <name>ServeCannotListen</name>
    <message>
        <source>Cannot listen on {0}, port {1}: {2}. Choose an IP address of this computer, and a port that is free.</source>
        <translation>无法在 {0} 的端口 {1} 上监听：{2}。请选择本机的 IP 地址和一个空闲端口。</translation>
    </message>
</context>
<context>
    <name>ServeEmptyBatch</name>
    <message>
        <source>The batch is empty. Send at least one text.</source>
        <translation>这一批是空的。请至少发送一条文本。</translation>
    </message>
</context>
<context>
    <name>ServeFailed</name>
    <message>
        <source>The model could not answer, perhaps for lack of memory. Try again with fewer texts.</source>
        <translation>模型未能作答，可能是内存不足。请减少文本后重试。</translation>
    </message>
</context>
<context>
    <name>ServeForeignHost</name>
    <message>
        <source>Without a key, this server answers only as localhost or a loopback address. Use one of those, or start it with a key.</source>
        <translation>没有密钥时，本服务器只接受以 localhost 或回环地址发来的请求。请改用其中之一，或在启动时指定密钥。</translation>
    </message>
</context>
<context>
    <name>ServeForeignOrigin</name>
    <message>
        <source>A page of another site may not use this server. Call it from a program, or from its own page.</source>
        <translation>其他网站的页面不能使用本服务器。请从程序或它自己的页面调用。</translation>
    </message>
</context>
<context>
    <name>ServeListening</name>
    <message>
        <source>Serving {0} at {1}. SIGHUP loads it anew, and Ctrl+C stops.</source>
        <translation>正在 {1} 提供 {0}。SIGHUP 重新载入模型，Ctrl+C 停止。</translation>
    </message>
</context>
<context>
    <name>ServeNeedsKey</name>
    <message>
        <source>Other computers can reach {0}, so the server needs a key. Write one into a file, and name it with --api-key-file.</source>
        <translation>其他计算机可以访问 {0}，因此服务器需要密钥。请把密钥写入文件，并用 --api-key-file 指定。</translation>
    </message>
</context>
<context>
    <name>ServeNoPairs</name>
    <message>
        <source>A list of several strings means a pair of sentences, which this model does not take. Send a batch as [[&quot;one&quot;], [&quot;two&quot;]].</source>
        <translation>含多个字符串的列表表示句子对，而这个模型不接受句子对。批量发送请写成 [[&quot;one&quot;], [&quot;two&quot;]]。</translation>
    </message>
</context>
<context>
    <name>ServeNoSuchRoute</name>
    <message>
        <source>There is no such route. Use POST /predict or /classify, or GET /health, /info or /metrics.</source>
        <translation>没有这个路径。请使用 POST /predict 或 /classify，或 GET /health、/info 或 /metrics。</translation>
    </message>
</context>
<context>
    <name>ServeNotHttp</name>
    <message>
        <source>This is no whole HTTP request, or its headers are too long. Send it again with an ordinary client.</source>
        <translation>这不是完整的 HTTP 请求，或者请求头过长。请用普通的客户端重新发送。</translation>
    </message>
</context>
<context>
    <name>ServeNotInputs</name>
    <message>
        <source>The key &quot;inputs&quot; must hold a text, or a batch such as [[&quot;one&quot;], [&quot;two&quot;]]. If given, &quot;raw_scores&quot; is true or false, and &quot;top_k&quot; at least 1.</source>
        <translation>键 &quot;inputs&quot; 必须是一条文本，或形如 [[&quot;one&quot;], [&quot;two&quot;]] 的一批文本。如果给出，&quot;raw_scores&quot; 须为 true 或 false，&quot;top_k&quot; 至少为 1。</translation>
    </message>
</context>
<context>
    <name>ServeNotJson</name>
    <message>
        <source>The body must be one JSON object in UTF-8, at most eight levels deep.</source>
        <translation>请求体必须是一个 UTF-8 编码的 JSON 对象，最多嵌套八层。</translation>
    </message>
</context>
<context>
    <name>ServeNotReloaded</name>
    <message>
        <source>The model from before goes on serving. {0}</source>
        <translation>继续使用原来的模型。{0}</translation>
    </message>
</context>
<context>
    <name>ServeNotTexts</name>
    <message>
        <source>The key &quot;texts&quot; must hold a list of strings. If given, &quot;explain&quot; and &quot;heatmap&quot; are true or false.</source>
        <translation>键 &quot;texts&quot; 必须是字符串列表。如果给出，&quot;explain&quot; 和 &quot;heatmap&quot; 须为 true 或 false。</translation>
    </message>
</context>
<context>
    <name>ServePageGone</name>
    <message>
        <source>The server does not answer. Start it again.</source>
        <translation>服务器没有响应。请重新启动它。</translation>
    </message>
</context>
<context>
    <name>ServePageHint</name>
    <message>
        <source>Type or paste a text…</source>
        <translation>输入或粘贴一段文本…</translation>
    </message>
</context>
<context>
    <name>ServePageKey</name>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
</context>
<context>
    <name>ServePageNoLabel</name>
    <message>
        <source>No label applies</source>
        <translation>没有适用的标签</translation>
    </message>
</context>
<context>
    <name>ServePageReview</name>
    <message>
        <source>Needs review</source>
        <translation>待复核</translation>
    </message>
</context>
<context>
    <name>ServePageTitle</name>
    <message>
        <source>Classify a text</source>
        <translation>对文本分类</translation>
    </message>
</context>
<context>
    <name>ServeQueueFull</name>
    <message>
        <source>The queue of {0} texts has no room for these. Try again in a moment.</source>
        <translation>可容纳 {0} 条文本的队列已放不下这些文本。请稍后重试。</translation>
    </message>
</context>
<context>
    <name>ServeReloaded</name>
    <message>
        <source>Loaded {0} anew.</source>
        <translation>已重新载入 {0}。</translation>
    </message>
</context>
<context>
    <name>ServeTextTooLong</name>
    <message>
        <source>A text has more than {0} bytes. Send a part of it.</source>
        <translation>有一条文本超过了 {0} 字节。请只发送其中一部分。</translation>
    </message>
</context>
<context>
    <name>ServeTooManyConnections</name>
    <message>
        <source>The server has its {0} connections open. Try again in a moment.</source>
        <translation>服务器的 {0} 个连接已全部占用。请稍后重试。</translation>
    </message>
</context>
<context>
    <name>ServeTooManyValues</name>
    <message>
        <source>The body has too many JSON values. Send fewer texts at a time.</source>
        <translation>请求体中的 JSON 值过多。请每次少发一些文本。</translation>
    </message>
</context>
<context>
    <name>ServeTookTooLong</name>
    <message>
        <source>There was no answer within {0} s. Send fewer or shorter texts, or try again later.</source>
        <translation>{0} 秒内未能作答。请发送更少或更短的文本，或稍后重试。</translation>
    </message>
</context>
<context>
    <name>ServeWrongKey</name>
    <message>
        <source>The key is missing or wrong. Send it in the header Authorization, after the word Bearer.</source>
        <translation>密钥缺失或有误。请把它放在请求头 Authorization 中，写在 Bearer 一词之后。</translation>
    </message>
</context>
<context>
    <name>SettingChanged</name>
    <message>
        <source>After step {0}: {1}={2}</source>
        <translation>第 {0} 步之后：{1}={2}</translation>
    </message>
</context>
<context>
    <name>SettingHasNoEffect</name>
    <message>
        <source>The setting {0} does not affect the model {1}. `attune-cli settings --model {1}` lists those that do.</source>
        <translation>设置 {0} 对模型 {1} 无效。`attune-cli settings --model {1}` 可列出有效的设置。</translation>
    </message>
</context>
<context>
    <name>SettingIdleOnEncoder</name>
    <message>
        <source>The setting {0} has no effect on a pretrained encoder.</source>
        <translation>设置 {0} 对预训练编码器无效。</translation>
    </message>
</context>
<context>
    <name>SettingNeedsBalancedKeys</name>
    <message>
        <source>The setting {0} cannot be &quot;{1}&quot;. Give lambda or learning rates, such as lambda,lr.critic.</source>
        <translation>设置 {0} 不能是“{1}”。请输入 lambda 或学习率，例如 lambda,lr.critic。</translation>
    </message>
</context>
<context>
    <name>SettingNeedsChoice</name>
    <message>
        <source>The setting {0} cannot be &quot;{1}&quot;. Give one of: {2}.</source>
        <translation>设置 {0} 不能是“{1}”。可选值：{2}。</translation>
    </message>
</context>
<context>
    <name>SettingNeedsEncoder</name>
    <message>
        <source>The setting {0} has no effect without --encoder.</source>
        <translation>没有 --encoder 时，设置 {0} 无效。</translation>
    </message>
</context>
<context>
    <name>SettingNeedsFlag</name>
    <message>
        <source>The setting {0} cannot be &quot;{1}&quot;. Give true or false.</source>
        <translation>设置 {0} 不能是“{1}”。请输入 true 或 false。</translation>
    </message>
</context>
<context>
    <name>SettingNeedsInteger</name>
    <message>
        <source>The setting {0} cannot be &quot;{1}&quot;. Give a whole number from {2} to {3}.</source>
        <translation>设置 {0} 不能是“{1}”。请输入 {2} 到 {3} 之间的整数。</translation>
    </message>
</context>
<context>
    <name>SettingNeedsNumber</name>
    <message>
        <source>The setting {0} cannot be &quot;{1}&quot;. Give a number from {2} to {3}, with a point for decimals.</source>
        <translation>设置 {0} 不能是“{1}”。请输入 {2} 到 {3} 之间的数，小数点用英文句点。</translation>
    </message>
</context>
<context>
    <name>SettingNeedsTunedLayers</name>
    <message>
        <source>The setting {0} has no effect while tuned_layers is 0.</source>
        <translation>tuned_layers 为 0 时，设置 {0} 无效。</translation>
    </message>
</context>
<context>
    <name>SettingNeedsWidths</name>
    <message>
        <source>The setting {0} cannot be &quot;{1}&quot;. Give up to {2} widths from 1 to {3}, such as 64,32.</source>
        <translation>设置 {0} 不能是“{1}”。请输入至多 {2} 个 1 到 {3} 之间的维度，例如 64,32。</translation>
    </message>
</context>
<context>
    <name>SettingNotLive</name>
    <message>
        <source>The setting {0} cannot change once a run has begun. Start a new run to change it.</source>
        <translation>运行开始后不能更改设置 {0}。如需更改，请开始新的运行。</translation>
    </message>
</context>
<context>
    <name>SettingValues</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>adversarial</source>
        <translation>对抗</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>virtual</source>
        <translation>虚拟对抗</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>words</source>
        <translation>词</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>字</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>按空格切分</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>words, but characters for Chinese without word vectors</source>
        <translation>按词；中文无词向量时按字</translation>
    </message>
    <message>
        <source>ε·√T for a text of T tokens</source>
        <translation>含 T 个词元的文本为 ε·√T</translation>
    </message>
    <message>
        <source>ε for the whole text</source>
        <translation>整条文本的 ε</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>Topic model</source>
        <translation>主题模型</translation>
    </message>
    <message>
        <source>Learning rates</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The kind of classifier to train.</source>
        <translation>要训练的分类器类型。</translation>
    </message>
    <message>
        <source>Blend with linear</source>
        <translation>与线性模型融合</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides the first weights, the order of the batches and all noise. The same seed repeats a run.</source>
        <translation>决定初始权重、批次顺序和所有随机噪声。相同的种子可复现一次运行。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The most passes over the training rows.</source>
        <translation>最多遍历训练集多少遍。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心值</translation>
    </message>
    <message>
        <source>Stop after this many epochs without a better validation score. 0 never stops early.</source>
        <translation>验证得分连续这么多轮没有提高就停止。0 表示不提前停止。</translation>
    </message>
    <message>
        <source>Train until I stop</source>
        <translation>训练到手动停止</translation>
    </message>
    <message>
        <source>Ignore the number of epochs and the patience. The best model on validation is still the one kept.</source>
        <translation>忽略轮数和耐心值。保留的仍是验证集上最佳的模型。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Texts in one step.</source>
        <translation>每一步使用的文本数。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评价指标</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Each sub-model has its own optimizer of this kind.</source>
        <translation>每个子模型各有一个此类型的优化器。</translation>
    </message>
    <message>
        <source>Rate decay</source>
        <translation>学习率衰减</translation>
    </message>
    <message>
        <source>All learning rates are multiplied by this at each step.</source>
        <translation>每一步都将所有学习率乘以此值。</translation>
    </message>
    <message>
        <source>Gradient clipping</source>
        <translation>梯度裁剪</translation>
    </message>
    <message>
        <source>The longest gradient of a sub-model, the embedding excepted. 0 does not clip.</source>
        <translation>每个子模型（词嵌入除外）的梯度范数上限。0 表示不裁剪。</translation>
    </message>
    <message>
        <source>Weight average</source>
        <translation>权重平均</translation>
    </message>
    <message>
        <source>Validate and save a running average of the weights, with this decay. 0 uses the weights as they are.</source>
        <translation>以此衰减率对权重作滑动平均，并用平均后的权重验证和保存。0 表示直接使用当前权重。</translation>
    </message>
    <message>
        <source>Also learn from word vectors that are pushed in the worst direction (adversarial), in a random one, or in the one that most changes the prediction (virtual, which uses unlabelled text too).</source>
        <translation>同时从加了扰动的词向量中学习。扰动可沿最不利的方向（adversarial）、随机方向（random），或最能改变预测的方向（virtual，也会用到无标签文本）。</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>ε on</source>
        <translation>启用 ε</translation>
    </message>
    <message>
        <source>Switches the perturbation off and on, and keeps ε.</source>
        <translation>开启或关闭扰动，ε 的值保持不变。</translation>
    </message>
    <message>
        <source>ε scale</source>
        <translation>ε 的尺度</translation>
    </message>
    <message>
        <source>With token, a text of T tokens is moved by ε·√T. With text, every text is moved by ε, as in the papers.</source>
        <translation>选择 token 时，含 T 个词元的文本移动 ε·√T；选择 text 时，每条文本都移动 ε，与论文一致。</translation>
    </message>
    <message>
        <source>ε ramp</source>
        <translation>ε 预热</translation>
    </message>
    <message>
        <source>λ</source>
        <translation>λ</translation>
    </message>
    <message>
        <source>λ on</source>
        <translation>启用 λ</translation>
    </message>
    <message>
        <source>Switches the labels&apos; pull on the topics off and on, and keeps λ.</source>
        <translation>开启或关闭标签对主题的影响，λ 的值保持不变。</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题数</translation>
    </message>
    <message>
        <source>The width of the topic vector z.</source>
        <translation>主题向量 z 的维度。</translation>
    </message>
    <message>
        <source>Topic words</source>
        <translation>主题词数</translation>
    </message>
    <message>
        <source>The topic model reads this many of the commonest words.</source>
        <translation>主题模型读取的最常见词的数量。</translation>
    </message>
    <message>
        <source>Topic layer width</source>
        <translation>主题隐层维度</translation>
    </message>
    <message>
        <source>The width of the hidden layers of the inference network, the generator and the critic.</source>
        <translation>推断网络、生成器和判别器的隐层维度。</translation>
    </message>
    <message>
        <source>Topic input</source>
        <translation>主题模型输入</translation>
    </message>
    <message>
        <source>What the topic model reads: term frequencies, counts or TF-IDF.</source>
        <translation>主题模型读取的内容：词频、计数或 TF-IDF。</translation>
    </message>
    <message>
        <source>Topic head</source>
        <translation>主题分类头</translation>
    </message>
    <message>
        <source>Add a linear classifier on z to the λ term. Without it, λ has little effect.</source>
        <translation>在 λ 项中加入一个作用于 z 的线性分类器。没有它，λ 几乎不起作用。</translation>
    </message>
    <message>
        <source>Critic loss</source>
        <translation>判别器损失</translation>
    </message>
    <message>
        <source>The loss with which the critic tells topic vectors from the prior&apos;s.</source>
        <translation>判别器区分主题向量与先验样本时使用的损失。</translation>
    </message>
    <message>
        <source>Spectral norm</source>
        <translation>谱归一化</translation>
    </message>
    <message>
        <source>Divide each of the critic&apos;s weights by its largest singular value.</source>
        <translation>将判别器的每个权重矩阵除以其最大奇异值。</translation>
    </message>
    <message>
        <source>Use α</source>
        <translation>使用 α</translation>
    </message>
    <message>
        <source>The attention on topic and context. Turn it off for an ablation.</source>
        <translation>基于主题和上下文的注意力。做消融实验时可关闭。</translation>
    </message>
    <message>
        <source>Use β</source>
        <translation>使用 β</translation>
    </message>
    <message>
        <source>The attention on context alone. Turn it off for an ablation.</source>
        <translation>仅基于上下文的注意力。做消融实验时可关闭。</translation>
    </message>
    <message>
        <source>Use γ</source>
        <translation>使用 γ</translation>
    </message>
    <message>
        <source>The attention on topic and word vector. Turn it off for an ablation.</source>
        <translation>基于主题和词向量的注意力。做消融实验时可关闭。</translation>
    </message>
    <message>
        <source>Use z</source>
        <translation>使用 z</translation>
    </message>
    <message>
        <source>Show the topic vector to α and γ. Turn it off for an ablation.</source>
        <translation>将主题向量提供给 α 和 γ。做消融实验时可关闭。</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>词嵌入</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推断网络</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Critic</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>Embedding width</source>
        <translation>词向量维度</translation>
    </message>
    <message>
        <source>The width of a word vector. A vector file brings its own.</source>
        <translation>词向量的维度。使用词向量文件时以文件为准。</translation>
    </message>
    <message>
        <source>Hidden width</source>
        <translation>隐层维度</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>丢弃率</translation>
    </message>
    <message>
        <source>The share of the sentence vector that is hidden in training.</source>
        <translation>训练时句向量中被随机遮蔽的比例（dropout）。</translation>
    </message>
    <message>
        <source>Embedding dropout</source>
        <translation>词向量丢弃率</translation>
    </message>
    <message>
        <source>Word dropout</source>
        <translation>词元丢弃率</translation>
    </message>
    <message>
        <source>The share of tokens that are read as unknown in training.</source>
        <translation>训练时被当作未登录词的词元比例。</translation>
    </message>
    <message>
        <source>Bigrams</source>
        <translation>二元组数</translation>
    </message>
    <message>
        <source>The most pairs of neighbouring tokens that get a vector of their own. 0 uses none.</source>
        <translation>最多为多少个相邻词元对单独学习向量。0 表示不使用。</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>分词方式</translation>
    </message>
    <message>
        <source>How texts are split. Auto takes characters for Chinese without word vectors, and words otherwise. Spaces is for text that is already segmented.</source>
        <translation>文本的切分方式。auto 对没有词向量的中文按字切分，其余按词切分；spaces 用于已分好词的文本。</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>词元数上限</translation>
    </message>
    <message>
        <source>The network reads this many tokens of a text. The linear model reads them all.</source>
        <translation>网络对每条文本最多读取这么多词元。线性模型则读取全部。</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>词表上限</translation>
    </message>
    <message>
        <source>The network learns vectors for this many of the commonest training words.</source>
        <translation>网络为训练集中最常见的这么多个词学习向量。</translation>
    </message>
    <message>
        <source>Ignore case</source>
        <translation>忽略大小写</translation>
    </message>
    <message>
        <source>Read upper and lower case as the same.</source>
        <translation>将大写和小写视为相同。</translation>
    </message>
    <message>
        <source>Strip HTML</source>
        <translation>去除 HTML</translation>
    </message>
    <message>
        <source>Drop HTML tags, and decode entities.</source>
        <translation>去掉 HTML 标签，并解码字符实体。</translation>
    </message>
    <message>
        <source>Mask links and names</source>
        <translation>屏蔽链接和用户名</translation>
    </message>
    <message>
        <source>Keep emoticons whole</source>
        <translation>保留完整表情</translation>
    </message>
    <message>
        <source>Read emoji, and Weibo emoticons such as [泪], as single tokens.</source>
        <translation>将 emoji 和 [泪] 之类的微博表情读作单个词元。</translation>
    </message>
    <message>
        <source>Simplify Chinese</source>
        <translation>繁体转简体</translation>
    </message>
    <message>
        <source>Read traditional characters as simplified ones.</source>
        <translation>将繁体字读作简体字。</translation>
    </message>
    <message>
        <source>Match vector words</source>
        <translation>按向量词表分词</translation>
    </message>
    <message>
        <source>Drop stop words</source>
        <translation>去除停用词</translation>
    </message>
    <message>
        <source>Leave out the commonest function words of English and Chinese. Negations stay.</source>
        <translation>去掉中英文里最常见的虚词，但保留否定词。</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练行数</translation>
    </message>
    <message>
        <source>Use only the first so many rows, before validation rows are set aside. 0 uses all.</source>
        <translation>只使用前这么多行（在留出验证集之前）。0 表示全部使用。</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>验证集比例</translation>
    </message>
    <message>
        <source>The share of rows set aside for validation when there is no validation file.</source>
        <translation>没有验证文件时，留作验证集的行所占的比例。</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>测试集比例</translation>
    </message>
    <message>
        <source>The share of rows set aside for testing when there is no test file.</source>
        <translation>没有测试文件时，留作测试集的行所占的比例。</translation>
    </message>
    <message>
        <source>Split seed</source>
        <translation>划分种子</translation>
    </message>
    <message>
        <source>Decides which rows are set aside. Keep it the same to compare models on the same rows.</source>
        <translation>决定留出哪些行。保持不变，才能在相同的数据上比较模型。</translation>
    </message>
    <message>
        <source>Pool the files</source>
        <translation>合并文件</translation>
    </message>
    <message>
        <source>Join the training, validation and test files, and split them again.</source>
        <translation>将训练、验证和测试文件合并后重新划分。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>For cross-validation: pool the files, cut them into this many folds, and test on one. 0 does not.</source>
        <translation>用于交叉验证：合并各文件，分成这么多折，并在其中一折上测试。0 表示不使用。</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>测试折</translation>
    </message>
    <message>
        <source>The fold to test on, counted from 1.</source>
        <translation>用于测试的那一折，从 1 开始计。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Where to compute. Auto takes a CUDA card when there is one.</source>
        <translation>在哪里计算。auto 会在有 CUDA 显卡时使用显卡。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>计算精度</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Threads to compute with. 0 takes one for each core, up to 8.</source>
        <translation>计算所用的线程数。0 表示每个核心一个，最多 8 个。</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>Attack ε</source>
        <translation>攻击强度 ε</translation>
    </message>
    <message>
        <source>Predicted words</source>
        <translation>预测词数</translation>
    </message>
    <message>
        <source>The language model predicts this many of the commonest words. Perplexity is measured on these.</source>
        <translation>语言模型预测最常见的这么多个词。困惑度在这些词上测量。</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选词数</translation>
    </message>
    <message>
        <source>In training, the softmax is over a sample of this many words.</source>
        <translation>训练时，softmax 只在抽样得到的这么多个词上计算。</translation>
    </message>
    <message>
        <source>Automatic balance</source>
        <translation>自动平衡</translation>
    </message>
    <message>
        <source>λ and the learning rates tune themselves from the gradients and the critic&apos;s state. Touch a slider to take it back.</source>
        <translation>λ 和各学习率根据梯度和判别器的状态自动调整。拖动某个滑块即可改回手动控制。</translation>
    </message>
    <message>
        <source>Upper layers</source>
        <translation>上层维度</translation>
    </message>
    <message>
        <source>The widths of the LSTM layers above the first, such as 64,32.</source>
        <translation>第一层之上各 LSTM 层的维度，例如 64,32。</translation>
    </message>
    <message>
        <source>Skip-gram start</source>
        <translation>skip-gram 初始化</translation>
    </message>
    <message>
        <source>Without a vector file, first learn word2vec vectors from the training and unlabelled texts.</source>
        <translation>没有词向量文件时，先从训练文本和无标签文本中学习 word2vec 向量。</translation>
    </message>
    <message>
        <source>Rest as unlabelled</source>
        <translation>其余作无标签文本</translation>
    </message>
    <message>
        <source>Keep the rows beyond the number of training rows as unlabelled text.</source>
        <translation>将超出训练行数的各行保留为无标签文本。</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>AVBC adds up a text&apos;s weighted tokens. With sqrt, it divides the sum by the square root of their number. Its paper does not.</source>
        <translation>AVBC 把文本中加权后的词元相加。选 sqrt 时，再除以词元数的平方根；原论文不这样做。</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>规则版本</translation>
    </message>
    <message>
        <source>With balanced, every class counts the same in the loss, however rare it is. That is the default where one class holds over four fifths of the texts.</source>
        <translation>选 balanced 时，无论多么罕见，每个类别在损失中的分量都相同。某个类别占文本的五分之四以上时，这是默认值。</translation>
    </message>
    <message>
        <source>Long texts</source>
        <translation>长文本</translation>
    </message>
    <message>
        <source>Of a longer text the network reads both ends, or only the start as in the papers.</source>
        <translation>对过长的文本，网络读首尾两端，或像论文那样只读开头。</translation>
    </message>
    <message>
        <source>Read every URL as one token, and likewise every @name, e-mail address and number of seven digits or more.</source>
        <translation>把每个网址读作一个词元；@用户名、电子邮件地址和七位以上的数字也一样。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Tuned layers</source>
        <translation>微调层数</translation>
    </message>
    <message>
        <source>How many of the encoder&apos;s top layers learn. 0 freezes the encoder, which is many times quicker.</source>
        <translation>编码器最上面有几层参与学习。0 表示冻结编码器，速度快许多倍。</translation>
    </message>
    <message>
        <source>Encoder layers</source>
        <translation>编码器层数</translation>
    </message>
    <message>
        <source>Use only so many of the encoder&apos;s lowest layers. 0 uses all.</source>
        <translation>只使用编码器最下面的这几层。0 表示全部使用。</translation>
    </message>
    <message>
        <source>The width of the LSTM in each direction. An encoder&apos;s states are projected to twice this width.</source>
        <translation>LSTM 每个方向的宽度。编码器的状态会投影到此宽度的两倍。</translation>
    </message>
    <message>
        <source>The validation score that picks the best epoch and fits the blend. With several labels, or where one class holds over four fifths of the texts, the default is macro_f1, and the decision is fitted to it.</source>
        <translation>用来挑选最佳轮次和拟合融合的验证分数。有多个标签，或某个类别占文本的五分之四以上时，默认为 macro_f1，判定规则也按它拟合。</translation>
    </message>
    <message>
        <source>Prefer the words that the vector file has: split Chinese into those, and keep whole the contractions that it spells whole.</source>
        <translation>优先采用词向量文件中有的词：按这些词切分中文，并把其中完整收录的英文缩写形式保持完整。</translation>
    </message>
    <message>
        <source>Epochs over which ε rises from 0. The kept model comes from after them, so a short run cuts the ramp to leave its last epoch. A live change of ε ends the ramp.</source>
        <translation>ε 从 0 升到设定值所用的轮数。保留的模型来自预热之后，因此轮数很少时会缩短预热，留出最后一轮。实时调整 ε 会结束预热。</translation>
    </message>
    <message>
        <source>Validation rows are also scored under an attack of this length, which changes nothing in training. 0 takes a standard length that does not follow ε, or no attack in a run without a perturbation.</source>
        <translation>验证集还会在此强度的攻击下评估，这不影响训练。0 表示使用不随 ε 变化的标准强度；没有扰动的运行则不受攻击。</translation>
    </message>
    <message>
        <source>Which release&apos;s way of splitting rows and making tokens a stored run follows: 1 for Attune 0.1, and 2 for 0.2. It cannot be chosen.</source>
        <translation>已保存的运行沿用哪个版本划分数据和分词的方式：1 为 Attune 0.1，2 为 0.2。此项不可选择。</translation>
    </message>
    <message>
        <source>A pretrained encoder that takes the place of the word vectors and the LSTM: a name on the Hub, a folder, auto (quick) or best. Without one, the model learns from your rows alone.</source>
        <translation>用预训练编码器代替词向量和 LSTM：可以是 Hub 上的名称、文件夹、auto（快速）或 best（最准确）。不用编码器时，模型只从你的数据中学习。</translation>
    </message>
    <message>
        <source>Answer with a mix of the network, a linear model and, on an encoder, the probe. Turn it off to compare methods.</source>
        <translation>综合网络、线性模型以及（使用编码器时）探针来作答。比较方法时请关闭。</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Unless it is off, a live change starts a control: a branch that goes on without that change, to tell whether it helped. Setting keep ends the control, and take_back goes on from it.</source>
        <translation>除非设为 off，训练中的调整会启动一个对照：它是不做该调整而继续训练的分支，用来判断调整是否有效。设为 keep 结束对照，设为 take_back 则改从对照继续。</translation>
    </message>
    <message>
        <source>Schedule of the rates</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>With warmup, the rates rise over the first tenth of the epochs, and then fall evenly to 0. The sliders follow, and a rate that you change stays where you put it.</source>
        <translation>设为 warmup 时，学习率在前十分之一的轮次中上升，之后匀速降到 0。滑块会随之移动，而你改过的学习率保持不变。</translation>
    </message>
    <message>
        <source>What the automatic balance and the schedule leave alone, such as lambda,lr.critic.</source>
        <translation>自动平衡和学习率调度不去调整的设置，例如 lambda,lr.critic。</translation>
    </message>
    <message>
        <source>The length of the perturbation. A larger one should lift the attacked curve. If the validation accuracy falls, it is too large.</source>
        <translation>扰动的长度。调大后，受攻击时的曲线应当上升；如果验证准确率下降，就是太大了。</translation>
    </message>
    <message>
        <source>Steps of the perturbation</source>
        <translation>扰动的步数</translation>
    </message>
    <message>
        <source>With 1, the adversarial perturbation follows the gradient once (FGM). With more, it takes shorter steps within the length ε (PGD), each at the cost of a pass.</source>
        <translation>为 1 时，对抗扰动沿梯度走一步（FGM）。大于 1 时，在长度 ε 之内走多个小步（PGD），每步多一次计算。</translation>
    </message>
    <message>
        <source>How strongly the labels shape the topics. If the training accuracy runs far ahead of validation, the topics are learning the labels by heart.</source>
        <translation>标签对主题的影响有多强。如果训练准确率远高于验证准确率，说明主题在死记标签。</translation>
    </message>
    <message>
        <source>The classifier&apos;s learning rate. Lower it if the loss jumps about, and raise it if the loss hardly falls. 0 freezes it.</source>
        <translation>分类器的学习率。损失剧烈跳动就调低，几乎不下降就调高。0 表示冻结。</translation>
    </message>
    <message>
        <source>The word vectors&apos; learning rate. Lower it if the validation loss rises while the training loss falls. 0 freezes them.</source>
        <translation>词向量的学习率。训练损失下降而验证损失上升时请调低。0 表示冻结。</translation>
    </message>
    <message>
        <source>The learning rate of the encoder&apos;s tuned layers. Lower it if the accuracy drops suddenly. 0 freezes them.</source>
        <translation>编码器中微调层的学习率。准确率骤降时请调低。0 表示冻结。</translation>
    </message>
    <message>
        <source>The learning rate of the network that turns a text into topics. The reconstruction loss should fall. 0 freezes it.</source>
        <translation>把文本转为主题的网络的学习率。重构损失应当下降。0 表示冻结。</translation>
    </message>
    <message>
        <source>The learning rate of the network that turns topics into words. Raise it if the reconstruction loss stays flat. 0 freezes it.</source>
        <translation>把主题转为词的网络的学习率。重构损失不下降时请调高。0 表示冻结。</translation>
    </message>
    <message>
        <source>The learning rate of the critic, which keeps the topics spread out. Its loss should level off, and not swing. 0 freezes it.</source>
        <translation>判别器的学习率，它让主题保持分散。其损失应当趋于平稳，而不是来回摆动。0 表示冻结。</translation>
    </message>
    <message>
        <source>Fine-tune everything</source>
        <translation>整体微调</translation>
    </message>
    <message>
        <source>All the encoder&apos;s layers and its embeddings learn, and the perturbation acts on those embeddings. This takes many times as long.</source>
        <translation>编码器的所有层和词嵌入都参与学习，扰动作用在词嵌入上。耗时会多出许多倍。</translation>
    </message>
    <message>
        <source>LSTM on the encoder</source>
        <translation>编码器之上加 LSTM</translation>
    </message>
    <message>
        <source>Keep the model&apos;s LSTM between the encoder and the head, as in BERT-BiLSTM-attention.</source>
        <translation>在编码器和分类头之间保留模型的 LSTM，如 BERT-BiLSTM-attention。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>The activation of the layer that narrows an encoder&apos;s states for the head.</source>
        <translation>为分类头压缩编码器状态的那一层所用的激活函数。</translation>
    </message>
    <message>
        <source>The share of each word vector that is hidden in training. In fine-tuning, it is the dropout in every layer of the encoder.</source>
        <translation>训练时每个词向量被遮蔽的比例。整体微调时，它是编码器各层的 dropout。</translation>
    </message>
    <message>
        <source>Unlabelled rows</source>
        <translation>无标签行数</translation>
    </message>
    <message>
        <source>The virtual perturbation reads at most so many unlabelled texts. 0 reads all.</source>
        <translation>虚拟扰动最多读取这么多条无标签文本。0 表示全部读取。</translation>
    </message>
    <message>
        <source>Held fixed</source>
        <translation>保持不变的项</translation>
    </message>
    <message>
        <source>Precision goal</source>
        <translation>正确率目标</translation>
    </message>
    <message>
        <source>How often the answers that need no review must be right, such as 0.98. The model keeps the confidence from which the validation rows show that. 0 sets no goal.</source>
        <translation>无须复核的结果至少要有多大比例正确，例如 0.98。模型会记下验证行能表明这一点的最低把握。0 表示不设目标。</translation>
    </message>
    <message>
        <source>The precision of matrix products on the processor. Auto takes bf16 where the processor has it, and int16 where it has only AVX2. An encoder&apos;s frozen layers use int8 unless this is fp32. Weights that learn are always fp32.</source>
        <translation>处理器上矩阵乘法的精度。auto 在处理器支持时采用 bf16，在处理器只有 AVX2 时采用 int16。除非设为 fp32，编码器的冻结层都使用 int8。参与学习的权重始终是 fp32。</translation>
    </message>
    <message>
        <source>Share of tuned steps</source>
        <translation>微调步数占比</translation>
    </message>
    <message>
        <source>The share of the steps in which the tuned layers take part. In the others, the head learns from the frozen layers alone, which is quick and keeps its attention on single words.</source>
        <translation>微调层参与的步数所占的比例。在其余的步中，分类头只从冻结层学习，这样更快，也让注意力集中在个别词上。</translation>
    </message>
</context>
<context>
    <name>SeveralSheets</name>
    <message>
        <source>{0} has several sheets with rows: {1}. Choose the one to classify{flag}.</source>
        <translation>{0} 中有数据的工作表不止一个：{1}。请选择要分类的那一个{flag}。</translation>
    </message>
</context>
<context>
    <name>ShareBetween</name>
    <message>
        <source>{0} ({1} to {2})</source>
        <translation>{0}（{1} 到 {2}）</translation>
    </message>
</context>
<context>
    <name>SharesCut</name>
    <message>
        <source>{0}: the label columns hold shares, and one of at least {1} gives its label. You can choose another cut-off{flag}.</source>
        <translation>{0}：标签列中是比例，达到 {1} 即给出该标签。也可以选择其他截断值{flag}。</translation>
    </message>
</context>
<context>
    <name>SharesUnsupported</name>
    <message>
        <source>too few checks to tell</source>
        <translation>抽查太少，无法判断</translation>
    </message>
</context>
<context>
    <name>SheetAdvice</name>
    <message>
        <source>Choose a class for each text in the column label. The second sheet describes them. You may sort the rows, but keep the column attune_row.</source>
        <translation>请在 label 列为每条文本选择一个类别。第二个工作表有各类别的描述。可以对行排序，但请保留 attune_row 列。</translation>
    </message>
</context>
<context>
    <name>SheetAdviceMultiLabel</name>
    <message>
        <source>Choose one class in each label column, or type several with ; between them. The second sheet describes them. You may sort the rows, but keep the column attune_row.</source>
        <translation>请在每个 label 列选择一个类别，或输入多个类别并用 ; 隔开。第二个工作表有各类别的描述。可以对行排序，但请保留 attune_row 列。</translation>
    </message>
</context>
<context>
    <name>SheetChosen</name>
    <message>
        <source>{0}: only the sheet &quot;{1}&quot; was read. Choose the sheet{flag} from: {2}.</source>
        <translation>{0}：只读取了工作表“{1}”。可选择的工作表{flag}：{2}。</translation>
    </message>
</context>
<context>
    <name>SheetClasses</name>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>SheetFormatUnknown</name>
    <message>
        <source>{0}: end the name with .xlsx.</source>
        <translation>{0}：文件名请以 .xlsx 结尾。</translation>
    </message>
</context>
<context>
    <name>SheetHasNoRows</name>
    <message>
        <source>Every row is labelled or with a colleague. For a second opinion, ask for rows that others label too{flag}.</source>
        <translation>所有行都已标注或已交给同事。如需第二份意见，请要求包含其他人也标注的行{flag}。</translation>
    </message>
</context>
<context>
    <name>SheetNeedsClasses</name>
    <message>
        <source>The project has no classes yet for a colleague to choose from. Add them first.</source>
        <translation>项目还没有可供同事选择的类别。请先添加。</translation>
    </message>
</context>
<context>
    <name>SheetNone</name>
    <message>
        <source>No class applies</source>
        <translation>没有适用的类别</translation>
    </message>
</context>
<context>
    <name>SheetOwed</name>
    <message>
        <source>Those that nobody else has yet ({0}) now come first among your own rows.</source>
        <translation>其中 {0} 行还没有其他人标注，因此现在排在你自己的行的最前面。</translation>
    </message>
</context>
<context>
    <name>SheetRows</name>
    <message>
        <source>Texts</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>SheetUnsure</name>
    <message>
        <source>I am unsure</source>
        <translation>我拿不准</translation>
    </message>
</context>
<context>
    <name>SheetWritten</name>
    <message>
        <source>Wrote {0}. Rows: {1}. Of those, labelled by others too: {2}.</source>
        <translation>已写入 {0}。行数：{1}。其中由其他人同时标注的：{2}。</translation>
    </message>
</context>
<context>
    <name>SlurmAskedAgain</name>
    <message>
        <source>{0} Asking again.</source>
        <translation>{0}正在重新查询。</translation>
    </message>
</context>
<context>
    <name>SlurmCollectLater</name>
    <message>
        <source>Run the same command again to collect the results, and to resubmit what is missing.</source>
        <translation>再次执行同一命令，即可收集结果并重新提交尚缺的运行。</translation>
    </message>
</context>
<context>
    <name>SlurmGaveNoJob</name>
    <message>
        <source>sbatch printed no job id: {0}</source>
        <translation>sbatch 没有输出作业号：{0}</translation>
    </message>
</context>
<context>
    <name>SlurmRefused</name>
    <message>
        <source>{0} failed: {1}</source>
        <translation>{0} 失败：{1}</translation>
    </message>
</context>
<context>
    <name>SlurmRemaining</name>
    <message>
        <source>{0} runs remain, since the cluster&apos;s limit on your jobs has no room for them. Run this command again when some have ended, or add --wait.</source>
        <translation>受集群的作业数限额所限，还有 {0} 次运行未提交。请等一部分结束后再执行此命令，或加上 --wait。</translation>
    </message>
</context>
<context>
    <name>SlurmStillQueued</name>
    <message>
        <source>{0} runs were in the queue already.</source>
        <translation>有 {0} 次运行已在队列中。</translation>
    </message>
</context>
<context>
    <name>SlurmSubmitted</name>
    <message>
        <source>Submitted {0} runs to Slurm (job {1}).</source>
        <translation>已向 Slurm 提交 {0} 次运行（作业 {1}）。</translation>
    </message>
</context>
<context>
    <name>SlurmWaitsForRoom</name>
    <message>
        <source>{0} runs remain, and are submitted as the cluster&apos;s limit on your jobs has room.</source>
        <translation>还有 {0} 次运行，将在集群的作业数限额有空余时提交。</translation>
    </message>
</context>
<context>
    <name>SpacesMayJoin</name>
    <message>
        <source>{0}: several labels were asked for, but no row has more than one, unless spaces join them, as in &quot;{1}&quot;. Say that they do{flag}, or that a text has one label{flag2}.</source>
        <translation>{0}：要求的是多标签，但没有哪一行有多个标签，除非它们以空格分隔，例如“{1}”。请说明确实以空格分隔{flag}，或一条文本只有一个标签{flag2}。</translation>
    </message>
</context>
<context>
    <name>StateCacheFull</name>
    <message>
        <source>{0} has reached its {1} MB.</source>
        <translation>{0} 已达到 {1} MB 的上限。</translation>
    </message>
</context>
<context>
    <name>StatesAreCached</name>
    <message>
        <source>Cached states of your texts take {0} MB in {1}. `attune-cli encoders clear` deletes them.</source>
        <translation>你的文本的缓存状态占用 {0} MB，位于 {1}。`attune-cli encoders clear` 可将其删除。</translation>
    </message>
</context>
<context>
    <name>StatesComputedAgain</name>
    <message>
        <source>There is no room for the encoder&apos;s states of {0} texts, so they are computed again in each epoch. That is slow: lower max_tokens, or train on fewer rows.</source>
        <translation>没有空间存放 {0} 条文本的编码器状态，因此每一轮都要重新计算，速度很慢。请调低 max_tokens，或减少训练行数。</translation>
    </message>
</context>
<context>
    <name>StatesNotCached</name>
    <message>
        <source>The encoder&apos;s states cannot be kept for the next run: {0} Set XDG_CACHE_HOME to a folder with room.</source>
        <translation>无法为下次运行保留编码器的状态：{0} 请把 XDG_CACHE_HOME 设为有空间的文件夹。</translation>
    </message>
</context>
<context>
    <name>StudyBadRange</name>
    <message>
        <source>The range of {0} needs a numeric setting, and low below high; with log = true, low above 0.</source>
        <translation>{0} 的范围要求它是数值型设置，且 low 小于 high；log = true 时，low 还须大于 0。</translation>
    </message>
</context>
<context>
    <name>StudyDataChanged</name>
    <message>
        <source>{0} has changed since the runs in {1} were made. Restore it, or choose a new folder for the study.</source>
        <translation>{0} 在 {1} 中的运行完成后被改动过。请恢复该文件，或为实验选择新的文件夹。</translation>
    </message>
</context>
<context>
    <name>StudyDataSkipped</name>
    <message>
        <source>The data set &quot;{0}&quot; is left out: {1}</source>
        <translation>数据集“{0}”未被使用：{1}</translation>
    </message>
</context>
<context>
    <name>StudyEarlierKept</name>
    <message>
        <source>The study no longer has some of its earlier runs. Its earlier definition and results are kept in {0}.</source>
        <translation>实验不再包含先前的某些运行。先前的定义和结果保存在 {0}。</translation>
    </message>
</context>
<context>
    <name>StudyEditionDiffers</name>
    <message>
        <source>The runs in {0} are of edition {1}, and cannot be paired with runs of another edition. Choose a new folder.</source>
        <translation>{0} 中的运行属于规则版本 {1}，不能与其他版本的运行配对。请选择新的文件夹。</translation>
    </message>
</context>
<context>
    <name>StudyEncoderChanged</name>
    <message>
        <source>The encoder {0} has changed since the study in {1} began with it. Give the study a new folder, or the encoder a new name.</source>
        <translation>自 {1} 中的实验开始使用编码器 {0} 以来，它已被改动。请给实验换一个新文件夹，或给编码器换一个名称。</translation>
    </message>
</context>
<context>
    <name>StudyFolderOfAnother</name>
    <message>
        <source>{0} holds the runs of another study, &quot;{1}&quot;. Choose a new folder for this one.</source>
        <translation>{0} 中是另一个实验“{1}”的运行。请为本实验选择新的文件夹。</translation>
    </message>
</context>
<context>
    <name>StudyFolderTaken</name>
    <message>
        <source>{0} is in the way of the study. Choose a new folder for it.</source>
        <translation>{0} 占用了实验的位置。请为实验选择新的文件夹。</translation>
    </message>
</context>
<context>
    <name>StudyHasNoCell</name>
    <message>
        <source>The study in {0} has no run named {1}.</source>
        <translation>{0} 中的实验没有名为 {1} 的运行。</translation>
    </message>
</context>
<context>
    <name>StudyInUse</name>
    <message>
        <source>Another program is running the study in {0}. Wait for it to end, or stop it.</source>
        <translation>另一个程序正在执行 {0} 中的实验。请等它结束或将其停止。</translation>
    </message>
</context>
<context>
    <name>StudyIncomplete</name>
    <message>
        <source>{0} of {1} runs did not finish; {2}/runs.csv and the logs beside it say why. The same command tries again those that did not diverge.</source>
        <translation>{1} 次运行中有 {0} 次未完成，原因见 {2}/runs.csv 及其旁边的日志。再次执行同一命令会重试其中未发散的运行。</translation>
    </message>
</context>
<context>
    <name>StudyInterrupted</name>
    <message>
        <source>Interrupted. The same command goes on from here.</source>
        <translation>已中断。再次执行同一命令即可从这里继续。</translation>
    </message>
</context>
<context>
    <name>StudyKeyIdle</name>
    <message>
        <source>The study searches {0}, which affects none of its models that leave it open, or is switched off in them. Remove it.</source>
        <translation>实验要搜索 {0}，但在未固定该设置的模型中，它要么不起作用，要么已被关闭。请将其删除。</translation>
    </message>
</context>
<context>
    <name>StudyKeyIsAxis</name>
    <message>
        <source>A study does not take {0} as a setting here. Give {1} at the top of the file.</source>
        <translation>实验不能在这里将 {0} 作为设置。请在文件开头指定 {1}。</translation>
    </message>
</context>
<context>
    <name>StudyKeyNotSearchable</name>
    <message>
        <source>{0} cannot be searched, since validation cannot choose it. Use models, seeds, sizes or folds, or a [[variant]] or [[data]] table for each value.</source>
        <translation>不能搜索 {0}，因为它无法通过验证来选定。请使用 models、seeds、sizes 或 folds，或为每个值各写一个 [[variant]] 或 [[data]] 表。</translation>
    </message>
</context>
<context>
    <name>StudyKeySearchedTwice</name>
    <message>
        <source>{0} is both set and searched, or searched twice. Keep one of them.</source>
        <translation>{0} 既被固定又被搜索，或被搜索了两次。请只保留一处。</translation>
    </message>
</context>
<context>
    <name>StudyMixesKinds</name>
    <message>
        <source>The variant &quot;{0}&quot; does not fit this study. In a topic study every variant has a topic_model and no pretrain, and no other study has topic models or probes.</source>
        <translation>方案“{0}”不适合这个实验。主题实验的每个方案都要有 topic_model，且不能有 pretrain；其他实验不能有主题模型或探针。</translation>
    </message>
</context>
<context>
    <name>StudyNameRepeated</name>
    <message>
        <source>The study has &quot;{0}&quot; twice. Give each data set and each variant a name of its own.</source>
        <translation>实验中“{0}”出现了两次。请为每个数据集和每个方案取不同的名称。</translation>
    </message>
</context>
<context>
    <name>StudyNamedProblem</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
</context>
<context>
    <name>StudyNeedsData</name>
    <message>
        <source>The study has no data. Add a [[data]] table with train = &quot;FILE&quot;.</source>
        <translation>实验没有数据。请添加 [[data]] 表，并写上 train = &quot;FILE&quot;。</translation>
    </message>
</context>
<context>
    <name>StudyNeedsFolds</name>
    <message>
        <source>folds cannot be {0}. Give 2 to 100, or 0 for none.</source>
        <translation>folds 不能是 {0}。请输入 2 到 100，或用 0 表示不使用。</translation>
    </message>
</context>
<context>
    <name>StudyNeedsOut</name>
    <message>
        <source>Give the folder for the study&apos;s runs and results: --out DIR.</source>
        <translation>请指定存放实验的运行和结果的文件夹：--out DIR。</translation>
    </message>
</context>
<context>
    <name>StudyNeedsSeed</name>
    <message>
        <source>The study has no seeds. Give seeds = [1, 2, 3], or their number.</source>
        <translation>实验没有随机种子。请写上 seeds = [1, 2, 3]，或种子的个数。</translation>
    </message>
</context>
<context>
    <name>StudyNeedsTrain</name>
    <message>
        <source>The data set &quot;{0}&quot; has no training file. Give it train = &quot;FILE&quot;.</source>
        <translation>数据集“{0}”没有训练文件。请为它写上 train = &quot;FILE&quot;。</translation>
    </message>
</context>
<context>
    <name>StudyNeedsValues</name>
    <message>
        <source>{0} lists no values to try. Give one at least.</source>
        <translation>{0} 没有列出要尝试的值。请至少给出一个。</translation>
    </message>
</context>
<context>
    <name>StudyNeedsVariant</name>
    <message>
        <source>The study has nothing to run. Add models = [&quot;avbc&quot;], or a [[variant]] table.</source>
        <translation>实验没有可运行的内容。请添加 models = [&quot;avbc&quot;] 或 [[variant]] 表。</translation>
    </message>
</context>
<context>
    <name>StudyNeverEnds</name>
    <message>
        <source>With until_stopped, the study would never get past its first run. Remove it.</source>
        <translation>设置 until_stopped 后，实验会永远停留在第一次运行。请将其删除。</translation>
    </message>
</context>
<context>
    <name>StudyRampTooLong</name>
    <message>
        <source>The study tries epsilon_ramp={0}, but with epochs={1} the ramp is cut to {2}. Try shorter ramps, or give more epochs.</source>
        <translation>此实验要尝试 epsilon_ramp={0}，但 epochs={1} 时预热会缩短为 {2}。请尝试更短的预热，或增加轮数。</translation>
    </message>
</context>
<context>
    <name>StudyRangeInGrid</name>
    <message>
        <source>A grid lists the values of {0}, such as [1, 2]. A range belongs in the table random.</source>
        <translation>网格应列出 {0} 的各个值，例如 [1, 2]。范围应写在 random 表中。</translation>
    </message>
</context>
<context>
    <name>StudyRowsDiffer</name>
    <message>
        <source>The variants &quot;{0}&quot; and &quot;{1}&quot; differ in {2}, perhaps through a preset, so they would be scored on different rows. Set {2} once for the whole study.</source>
        <translation>方案“{0}”和“{1}”的 {2} 不同（可能来自预设），因此会在不同的数据上评估。请为整个实验统一设置 {2}。</translation>
    </message>
</context>
<context>
    <name>StudyTooLarge</name>
    <message>
        <source>The study takes more than {0} runs. Try fewer values, seeds or sizes.</source>
        <translation>实验所需的运行超过了 {0} 次。请减少取值、种子或规模的数量。</translation>
    </message>
</context>
<context>
    <name>StudyValueRepeated</name>
    <message>
        <source>{0} lists {1} twice. Keep one of them.</source>
        <translation>{0} 中 {1} 出现了两次。请只保留一个。</translation>
    </message>
</context>
<context>
    <name>StudyVariantsAlike</name>
    <message>
        <source>The variants &quot;{0}&quot; and &quot;{1}&quot; come to the same training. Remove one, or check for a setting that switches their difference off, such as epsilon_on or lambda_on.</source>
        <translation>方案“{0}”和“{1}”的训练完全相同。请删去一个，或检查是否有设置关掉了二者的差别，如 epsilon_on 或 lambda_on。</translation>
    </message>
</context>
<context>
    <name>TablesCommand</name>
    <message>
        <source>No run of the study in {0} is done yet. Run the study first.</source>
        <translation>{0} 中的实验还没有完成任何运行。请先运行实验。</translation>
    </message>
</context>
<context>
    <name>TaskInterrupted</name>
    <message>
        <source>Interrupted after step {0}.</source>
        <translation>已在第 {0} 步后中断。</translation>
    </message>
</context>
<context>
    <name>TestIsValidation</name>
    <message>
        <source>{0}: every test text is in the validation file too, which helps to choose the model. Give the file only as the test file, and Attune sets validation rows aside.</source>
        <translation>{0}：每条测试文本也都在验证文件里，而验证文件参与选择模型。请只把它作为测试文件，由 Attune 留出验证行。</translation>
    </message>
</context>
<context>
    <name>TestOfRows</name>
    <message>
        <source>With one run each, the test is a two-sided t-test, paired by test row.</source>
        <translation>各只运行一次时，采用按测试样本配对的双侧 t 检验。</translation>
    </message>
</context>
<context>
    <name>TestOfSeedsAndRows</name>
    <message>
        <source>With several seeds on one split, the test is a two-sided t-test in a model with seeds and test rows as crossed random effects, with Satterthwaite&apos;s degrees of freedom.</source>
        <translation>在同一划分上使用多个随机种子时，采用以随机种子和测试样本为交叉随机效应的双侧 t 检验，自由度按 Satterthwaite 法近似。</translation>
    </message>
</context>
<context>
    <name>TestOfSplits</name>
    <message>
        <source>With several splits, the test is the two-sided corrected resampled t-test of Nadeau and Bengio.</source>
        <translation>使用多个划分时，采用 Nadeau 和 Bengio 的双侧校正重采样 t 检验。</translation>
    </message>
</context>
<context>
    <name>TextColumnDiffers</name>
    <message>
        <source>{0}: training took the text from {1}, but here it was taken from &quot;{2}&quot;. If that is wrong, choose the text column{flag} or rename it.</source>
        <translation>{0}：训练时文本取自 {1}，而这里取自“{2}”列。如果不对，请选择文本列{flag}或修改列名。</translation>
    </message>
</context>
<context>
    <name>TextColumnGuessed</name>
    <message>
        <source>{0}: either {1} or {2} could be the text. Choose the text column{flag}.</source>
        <translation>{0}：{1} 和 {2} 都可能是文本。请选择文本列{flag}。</translation>
    </message>
</context>
<context>
    <name>TextsCut</name>
    <message>
        <source>Texts that were too long for the network, which read at most {0} tokens of each: {1}.</source>
        <translation>对网络而言过长的文本（每条最多只读 {0} 个词元）：{1}。</translation>
    </message>
</context>
<context>
    <name>TextsInTraining</name>
    <message>
        <source>{0}: training rows that repeat one of its texts, or nearly so, and are left out of training: {1} of {2}.</source>
        <translation>{0}：与其中某条文本相同或几乎相同、因而不参与训练的训练行：{1}（共 {2} 行）。</translation>
    </message>
</context>
<context>
    <name>TextsInValidation</name>
    <message>
        <source>{0}: rows whose text is also in the validation file, and so are not scored as test rows: {1} of {2}.</source>
        <translation>{0}：文本也在验证文件里、因而不作为测试行评分的行：{2} 行中的 {1} 行。</translation>
    </message>
</context>
<context>
    <name>TextsReadAlike</name>
    <message>
        <source>Nearly every training text reads alike, as &quot;{0}&quot;, so there is nothing to learn. If the links, addresses or numbers themselves are what matters, set mask_links=false. Otherwise check the text column.</source>
        <translation>几乎每条训练文本都被读成“{0}”，没有可学的内容。如果要紧的正是链接、地址或数字本身，请设置 mask_links=false；否则请检查文本列。</translation>
    </message>
</context>
<context>
    <name>TextsRepeated</name>
    <message>
        <source>Rows that repeat an earlier text: {0}. Repeats stay on one side of a split that Attune makes.</source>
        <translation>有 {0} 行与前面的文本重复。Attune 划分数据时，重复的文本会分在同一侧。</translation>
    </message>
</context>
<context>
    <name>TextsTemplated</name>
    <message>
        <source>The texts follow a few templates, which have to stand on both sides of the split. The scores say how well the model knows those templates, and little about other texts.</source>
        <translation>这些文本出自少数几个模板，同一模板只能分处划分的两侧。得分只说明模型对这些模板的掌握，难以说明它在其他文本上的表现。</translation>
    </message>
</context>
<context>
    <name>TextsTooShortToCut</name>
    <message>
        <source>No text has two tokens, so none can be removed. Choose rows with longer texts.</source>
        <translation>没有哪条文本含有两个词元，因此无法移除词元。请选择文本更长的数据。</translation>
    </message>
</context>
<context>
    <name>ThresholdHalves</name>
    <message>
        <source>Choose a threshold by the first columns, which are of half of the rows. Report what it gives on the others.</source>
        <translation>前几列来自一半的行，请据此选择阈值，并报告它在另一半上的结果。</translation>
    </message>
</context>
<context>
    <name>TiesExported</name>
    <message>
        <source>Rows with a tie between coders, which are marked as disputed and have no label: {0}.</source>
        <translation>编码员票数持平、被标为 disputed 且没有标签的行：{0}。</translation>
    </message>
</context>
<context>
    <name>TimeLeft</name>
    <message>
        <source>{0} left</source>
        <translation>剩余 {0}</translation>
    </message>
</context>
<context>
    <name>TimelineTooNew</name>
    <message>
        <source>{0} has the format {1}, and this Attune reads up to {2}. Update Attune.</source>
        <translation>{0} 的格式版本为 {1}，而此版本的 Attune 最高只能读取 {2}。请更新 Attune。</translation>
    </message>
</context>
<context>
    <name>TitleJoined</name>
    <message>
        <source>{0}: each text is its &quot;{1}&quot; and its &quot;{2}&quot;, joined. To take only one, choose the text column{flag}.</source>
        <translation>{0}：每条文本由“{1}”和“{2}”连接而成。若只用其中一列，请选择文本列{flag}。</translation>
    </message>
</context>
<context>
    <name>TitleLeftOut</name>
    <message>
        <source>{0}:{1}: the lines above this header were left out.</source>
        <translation>{0}:{1}：此表头之上的各行未被读取。</translation>
    </message>
</context>
<context>
    <name>TokenizerDamaged</name>
    <message>
        <source>The stored tokenizer is damaged. Use another copy of the file.</source>
        <translation>保存的分词器已损坏。请使用该文件的其他副本。</translation>
    </message>
</context>
<context>
    <name>TokenizerTooNew</name>
    <message>
        <source>The stored tokenizer has version {0}, which is newer than this program. Update Attune.</source>
        <translation>保存的分词器版本为 {0}，比本程序新。请更新 Attune。</translation>
    </message>
</context>
<context>
    <name>TomlLineTooComplex</name>
    <message>
        <source>{0}:{1}: a line may hold {2} dots at most. Split it.</source>
        <translation>{0}:{1}：每行最多只能有 {2} 个句点。请将其拆开。</translation>
    </message>
</context>
<context>
    <name>TomlNeedsFlag</name>
    <message>
        <source>{0} needs true or false.</source>
        <translation>{0} 应为 true 或 false。</translation>
    </message>
</context>
<context>
    <name>TomlNeedsInteger</name>
    <message>
        <source>{0} needs a whole number from {1} to {2}.</source>
        <translation>{0} 应为 {1} 到 {2} 之间的整数。</translation>
    </message>
</context>
<context>
    <name>TomlNeedsOneValue</name>
    <message>
        <source>{0} needs one number, text, true or false. To try several values, use a study&apos;s grid.</source>
        <translation>{0} 应为单个数字、文本、true 或 false。要尝试多个值，请使用实验的网格。</translation>
    </message>
</context>
<context>
    <name>TomlNeedsTable</name>
    <message>
        <source>{0} needs a table, such as {0} = {{ key = value }}.</source>
        <translation>{0} 应为一个表，例如 {0} = {{ key = value }}。</translation>
    </message>
</context>
<context>
    <name>TomlNeedsText</name>
    <message>
        <source>{0} needs text in quotes.</source>
        <translation>{0} 应为带引号的文本。</translation>
    </message>
</context>
<context>
    <name>TomlNotUtf8</name>
    <message>
        <source>{0}:{1}: this is not UTF-8 text, as TOML must be. Save the file as UTF-8.</source>
        <translation>{0}:{1}：这不是 UTF-8 文本，而 TOML 必须使用 UTF-8。请将文件保存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>TomlRepeatedKey</name>
    <message>
        <source>{0} is given twice. Keep one of them.</source>
        <translation>{0} 出现了两次。请只保留一处。</translation>
    </message>
</context>
<context>
    <name>TomlSyntax</name>
    <message>
        <source>{0}:{1}: this is not valid TOML ({2}). Write each line as key = value, with text in straight quotes, a point for decimals, and / in paths.</source>
        <translation>{0}:{1}：这不是有效的 TOML（{2}）。每行请写成 key = value，文本用英文直引号，小数点用英文句点，路径用 /。</translation>
    </message>
</context>
<context>
    <name>TomlUnknownKey</name>
    <message>
        <source>There is no key &quot;{0}&quot; here. The keys are: {1}.</source>
        <translation>这里没有“{0}”这个键。可用的键：{1}。</translation>
    </message>
</context>
<context>
    <name>TooEarlyToTell</name>
    <message>
        <source>It is too early to tell whether more labelling helps.</source>
        <translation>现在还看不出继续标注是否有帮助。</translation>
    </message>
</context>
<context>
    <name>TooFewGroups</name>
    <message>
        <source>{0}: its {1} rows fall into too few groups to set some aside for validation and testing. Choose a group column{flag} with more values.</source>
        <translation>{0}：其 {1} 行分成的组太少，无法留出验证和测试部分。请选择取值更多的分组列{flag}。</translation>
    </message>
</context>
<context>
    <name>TooFewRowsToCrossFit</name>
    <message>
        <source>Judging labels by the other rows takes at least {0} different texts, and there are {1}. Choose more rows.</source>
        <translation>借助其他行来评判标签至少需要 {0} 条不同的文本，而现在只有 {1} 条。请选择更多数据。</translation>
    </message>
</context>
<context>
    <name>TooFewToSplit</name>
    <message>
        <source>{0}: {1} rows, repeats included, are too few to set some aside for validation and testing. Add rows, or give validation and test files.</source>
        <translation>{0}：连同重复行在内只有 {1} 行，不足以留出验证集和测试集。请增加数据，或提供验证文件和测试文件。</translation>
    </message>
</context>
<context>
    <name>TooManyClasses</name>
    <message>
        <source>{0}: the label column &quot;{1}&quot; has more than the limit of {2} classes. Merge some, or choose another label column{flag}.</source>
        <translation>{0}：标签列“{1}”的类别数超过了上限 {2}。请合并部分类别，或另选标签列{flag}。</translation>
    </message>
</context>
<context>
    <name>TooManyColumns</name>
    <message>
        <source>{0}:{1}: the row has more than the limit of {2} columns. Remove some.</source>
        <translation>{0}:{1}：该行的列数超过了上限 {2}。请删除一些列。</translation>
    </message>
</context>
<context>
    <name>TooManyPins</name>
    <message>
        <source>A run keeps {0} pinned sentences at most.</source>
        <translation>一次运行最多保留 {0} 个固定的句子。</translation>
    </message>
</context>
<context>
    <name>TooManyValuesToCompare</name>
    <message>
        <source>The column &quot;{0}&quot; has more than {1} different values. Choose one with fewer.</source>
        <translation>列“{0}”的不同值超过 {1} 个。请选择值较少的列。</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>LDA</source>
        <translation>LDA</translation>
    </message>
    <message>
        <source>Latent Dirichlet allocation, by variational Bayes. It suits counts.</source>
        <translation>隐含狄利克雷分布，用变分贝叶斯求解。适合计数输入。</translation>
    </message>
    <message>
        <source>VAE</source>
        <translation>VAE</translation>
    </message>
    <message>
        <source>A variational autoencoder with a Gaussian topic vector.</source>
        <translation>主题向量服从高斯分布的变分自编码器。</translation>
    </message>
    <message>
        <source>ProdLDA</source>
        <translation>ProdLDA</translation>
    </message>
    <message>
        <source>An autoencoder whose topics are shares, and multiply their words&apos; odds.</source>
        <translation>以比例表示主题、并将各主题的词几率相乘的自编码器。</translation>
    </message>
    <message>
        <source>AVB</source>
        <translation>AVB</translation>
    </message>
    <message>
        <source>Adversarial variational Bayes: a logistic critic, and no spectral norm.</source>
        <translation>对抗变分贝叶斯：使用 logistic 判别器，不做谱归一化。</translation>
    </message>
    <message>
        <source>AVBC, λ = 0</source>
        <translation>AVBC，λ = 0</translation>
    </message>
    <message>
        <source>AVBC&apos;s topic model, which here never sees the labels.</source>
        <translation>AVBC 的主题模型，这里完全不使用标签。</translation>
    </message>
    <message>
        <source>AVBC, paper&apos;s λ</source>
        <translation>AVBC，论文的 λ</translation>
    </message>
    <message>
        <source>The labels reach the topics through AVBC&apos;s classifier, as published.</source>
        <translation>与论文一致，标签通过 AVBC 的分类器影响主题。</translation>
    </message>
    <message>
        <source>AVBC, λ with head</source>
        <translation>AVBC，λ 加分类头</translation>
    </message>
    <message>
        <source>The labels also reach the topics through a linear classifier on them.</source>
        <translation>标签还通过作用于主题的线性分类器影响主题。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>How often each word occurs.</source>
        <translation>每个词出现的次数。</translation>
    </message>
    <message>
        <source>TF</source>
        <translation>TF</translation>
    </message>
    <message>
        <source>Term frequency: each word&apos;s share of the text.</source>
        <translation>词频：每个词在文本中所占的比例。</translation>
    </message>
    <message>
        <source>TF-IDF</source>
        <translation>TF-IDF</translation>
    </message>
    <message>
        <source>Each word&apos;s share of the text, with rare words weighing more.</source>
        <translation>每个词在文本中所占的比例，罕见词的权重更高。</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>5-NN</source>
        <translation>5-NN</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>决策树</translation>
    </message>
</context>
<context>
    <name>TopicsAllAlike</name>
    <message>
        <source>The topics have collapsed: every text gets nearly the same topic vector, so their words mean little.</source>
        <translation>主题已坍缩：每条文本得到的主题向量几乎相同，因此主题词意义不大。</translation>
    </message>
</context>
<context>
    <name>TopicsDiverged</name>
    <message>
        <source>Its training gave a number that is not finite. Lower {0}.</source>
        <translation>其训练中出现了非有限值。请调低 {0}。</translation>
    </message>
</context>
<context>
    <name>TopicsFolderInUse</name>
    <message>
        <source>{0} is not an empty folder. Give --out a new one.</source>
        <translation>{0} 不是空文件夹。请为 --out 指定新的文件夹。</translation>
    </message>
</context>
<context>
    <name>TopicsKeyIsAxis</name>
    <message>
        <source>A topic experiment does not take {0} as a setting. Its list of {1} decides that.</source>
        <translation>主题实验不能将 {0} 作为设置，它由 {1} 列表决定。</translation>
    </message>
</context>
<context>
    <name>TopicsKeyIsIdle</name>
    <message>
        <source>The setting {0} affects none of these topic models.</source>
        <translation>设置 {0} 对这些主题模型都无效。</translation>
    </message>
</context>
<context>
    <name>TopicsMoveTogether</name>
    <message>
        <source>The topics have collapsed: the {0} of them vary in only about {1} directions, so most repeat each other. Do not read them as separate subjects.</source>
        <translation>主题已坍缩：{0} 个主题只在约 {1} 个方向上变化，大多彼此重复。请勿把它们当作不同的话题。</translation>
    </message>
</context>
<context>
    <name>TopicsNeedOneLabel</name>
    <message>
        <source>{0} has several labels for a text, and the topic models&apos; probes predict one. Choose one label column{flag}.</source>
        <translation>{0} 中一条文本有多个标签，而主题模型的探针只预测一个。请选择一个标签列{flag}。</translation>
    </message>
</context>
<context>
    <name>TopicsNeedsData</name>
    <message>
        <source>There are no texts to learn from. Give --train FILE, or an experiment whose [data] table has train = &quot;FILE&quot;.</source>
        <translation>没有可供学习的文本。请指定 --train FILE，或在实验的 [data] 表中写上 train = &quot;FILE&quot;。</translation>
    </message>
</context>
<context>
    <name>TopicsNeedsTwo</name>
    <message>
        <source>One topic tells no texts apart. Set topics to 2 or more.</source>
        <translation>只有一个主题无法区分文本。请将 topics 设为 2 或更大。</translation>
    </message>
</context>
<context>
    <name>TopicsShareWords</name>
    <message>
        <source>The topics have collapsed: only {0}% of their top words are distinct. Do not read them as separate subjects.</source>
        <translation>主题已坍缩：主题词中只有 {0}% 不重复。请勿把它们当作不同的话题。</translation>
    </message>
</context>
<context>
    <name>TopicsTakeNoEncoder</name>
    <message>
        <source>Topic models read words, and take no pretrained encoder. Leave it out.</source>
        <translation>主题模型读取的是词，不使用预训练编码器。请去掉它。</translation>
    </message>
</context>
<context>
    <name>TopicsUnknownInput</name>
    <message>
        <source>There is no input &quot;{0}&quot;. Choose from: {1}.</source>
        <translation>没有“{0}”这种输入。可选值：{1}。</translation>
    </message>
</context>
<context>
    <name>TopicsUnknownModel</name>
    <message>
        <source>There is no topic model &quot;{0}&quot;. Choose from: {1}.</source>
        <translation>没有“{0}”这个主题模型。可选值：{1}。</translation>
    </message>
</context>
<context>
    <name>TopicsUnknownPart</name>
    <message>
        <source>Probes cannot be scored on &quot;{0}&quot;. Choose from: {1}.</source>
        <translation>不能在“{0}”上评估探针。可选值：{1}。</translation>
    </message>
</context>
<context>
    <name>TopicsUnknownProbe</name>
    <message>
        <source>There is no probe &quot;{0}&quot;. Choose from: {1}.</source>
        <translation>没有“{0}”这种探针。可选值：{1}。</translation>
    </message>
</context>
<context>
    <name>TotalsLeftOut</name>
    <message>
        <source>{0}:{1}: this row holds totals, and was left out.</source>
        <translation>{0}:{1}：这一行是合计，已略去。</translation>
    </message>
</context>
<context>
    <name>TrainedRowsLeftOut</name>
    <message>
        <source>Rows that were trained on, or nearly so, and are not scored: {0} of {1}.</source>
        <translation>训练过或与训练文本几乎相同、因而不计分的行：{0}（共 {1} 行）。</translation>
    </message>
</context>
<context>
    <name>TrainedRowsUnknown</name>
    <message>
        <source>A model of Attune 0.1 does not know its training texts, and its run or the data of that run is not at hand. Any of these rows that it was trained on flatter its score.</source>
        <translation>Attune 0.1 的模型不知道自己的训练文本，而它所属的运行或该运行的数据又不在手边。这些行中若有训练过的，得分就会偏高。</translation>
    </message>
</context>
<context>
    <name>Undone</name>
    <message>
        <source>Took back {0}.</source>
        <translation>已撤销：{0}。</translation>
    </message>
</context>
<context>
    <name>UnicodeDataMissing</name>
    <message>
        <source>ICU cannot load its Unicode data ({0}). Install ICU again.</source>
        <translation>ICU 无法加载其 Unicode 数据（{0}）。请重新安装 ICU。</translation>
    </message>
</context>
<context>
    <name>UnknownColumn</name>
    <message>
        <source>{0} has no column &quot;{1}&quot;. Give a number from 1, or one of: {2}.</source>
        <translation>{0} 没有“{1}”列。请输入从 1 开始的列号，或以下列名之一：{2}。</translation>
    </message>
</context>
<context>
    <name>UnknownCommand</name>
    <message>
        <source>There is no command &quot;{0}&quot;. `attune-cli --help` lists them.</source>
        <translation>没有“{0}”这个命令。`attune-cli --help` 可列出所有命令。</translation>
    </message>
</context>
<context>
    <name>UnknownEncoding</name>
    <message>
        <source>There is no encoding &quot;{0}&quot;. Try utf-8, gb18030, big5, windows-1252 or utf-16le.</source>
        <translation>没有“{0}”这种编码。请尝试 utf-8、gb18030、big5、windows-1252 或 utf-16le。</translation>
    </message>
</context>
<context>
    <name>UnknownFormat</name>
    <message>
        <source>There is no format &quot;{0}&quot;. Give one of: {1}.</source>
        <translation>没有“{0}”这种格式。可选值：{1}。</translation>
    </message>
</context>
<context>
    <name>UnknownModel</name>
    <message>
        <source>There is no model &quot;{0}&quot;. Choose one of: {1}.</source>
        <translation>没有“{0}”这个模型。可选值：{1}。</translation>
    </message>
</context>
<context>
    <name>UnknownPreset</name>
    <message>
        <source>There is no preset &quot;{0}&quot;. Choose one of: {1}.</source>
        <translation>没有“{0}”这个预设。可选值：{1}。</translation>
    </message>
</context>
<context>
    <name>UnknownSetting</name>
    <message>
        <source>There is no setting &quot;{0}&quot;. Did you mean &quot;{1}&quot;? `attune-cli settings` lists them all.</source>
        <translation>没有“{0}”这项设置。是想输入“{1}”吗？`attune-cli settings` 可列出所有设置。</translation>
    </message>
</context>
<context>
    <name>UnknownSheet</name>
    <message>
        <source>{0} has no sheet &quot;{1}&quot;. Choose one of: {2}.</source>
        <translation>{0} 没有工作表“{1}”。可选值：{2}。</translation>
    </message>
</context>
<context>
    <name>UnknownTarget</name>
    <message>
        <source>There is no target &quot;{0}&quot;. Give single or multiple.</source>
        <translation>没有目标“{0}”。请给出 single 或 multiple。</translation>
    </message>
</context>
<context>
    <name>UnknownXml</name>
    <message>
        <source>{0} is XML of a kind that Attune does not read. Save its rows as CSV or xlsx.</source>
        <translation>{0} 是 Attune 无法读取的一种 XML。请将其中的数据另存为 CSV 或 xlsx。</translation>
    </message>
</context>
<context>
    <name>UnlabelledUnused</name>
    <message>
        <source>This run does not use the {0} unlabelled texts. Only the virtual perturbation, skip_gram and pretraining learn from such texts.</source>
        <translation>本次运行不使用这 {0} 条无标签文本。只有虚拟扰动、skip_gram 和预训练会从这类文本中学习。</translation>
    </message>
</context>
<context>
    <name>UnpackArchive</name>
    <message>
        <source>{0} is a {1} archive. Unpack it, and open the file or folder that you need.</source>
        <translation>{0} 是 {1} 压缩包。请先解压，再打开需要的文件或文件夹。</translation>
    </message>
</context>
<context>
    <name>UnpacksTooLarge</name>
    <message>
        <source>{0} holds more than the limit of {1} MB. Use a part of it.</source>
        <translation>{0} 的内容超过了上限 {1} MB。请只使用其中一部分。</translation>
    </message>
</context>
<context>
    <name>UnsureShare</name>
    <message>
        <source>(unsure)</source>
        <translation>（拿不准）</translation>
    </message>
</context>
<context>
    <name>Validated</name>
    <message>
        <source>Epoch {0}: training accuracy {1}, validation accuracy {2}, macro-F1 {3}</source>
        <translation>第 {0} 轮：训练准确率 {1}，验证准确率 {2}，宏 F1 {3}</translation>
    </message>
</context>
<context>
    <name>ValidatedBest</name>
    <message>
        <source>Epoch {0}: training accuracy {1}, validation accuracy {2}, macro-F1 {3} (best)</source>
        <translation>第 {0} 轮：训练准确率 {1}，验证准确率 {2}，宏 F1 {3}（最佳）</translation>
    </message>
</context>
<context>
    <name>ValidatedPerplexity</name>
    <message>
        <source>Epoch {0}: validation perplexity {1}, probe&apos;s accuracy {2}</source>
        <translation>第 {0} 轮：验证困惑度 {1}，探针准确率 {2}</translation>
    </message>
</context>
<context>
    <name>ValidatedRamping</name>
    <message>
        <source>Epoch {0}: training accuracy {1}, validation accuracy {2}, macro-F1 {3} (ε still rising)</source>
        <translation>第 {0} 轮：训练准确率 {1}，验证准确率 {2}，宏 F1 {3}（ε 预热中）</translation>
    </message>
</context>
<context>
    <name>ValueRange</name>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} 至 {1}</translation>
    </message>
</context>
<context>
    <name>VariantTitles</name>
    <message>
        <source>perturbation</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>{0} without {1}</source>
        <translation>{0}（去掉{1}）</translation>
    </message>
    <message>
        <source>{0} ({1})</source>
        <translation>{0}（{1}）</translation>
    </message>
    <message>
        <source>Pretrained encoder</source>
        <translation>预训练编码器</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>最大轮数</translation>
    </message>
    <message>
        <source>Best epoch chosen by</source>
        <translation>最佳轮的选择指标</translation>
    </message>
    <message>
        <source>Learning rate ({0})</source>
        <translation>学习率（{0}）</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Epochs over which ε rises</source>
        <translation>ε 预热轮数</translation>
    </message>
    <message>
        <source>best encoder</source>
        <translation>最佳编码器</translation>
    </message>
</context>
<context>
    <name>VectorCountDiffers</name>
    <message>
        <source>{0} announces {1} vectors but holds {2}. Is it whole?</source>
        <translation>{0} 声明有 {1} 个向量，实际有 {2} 个。文件是否完整？</translation>
    </message>
</context>
<context>
    <name>VectorNotNumber</name>
    <message>
        <source>{0}:{1}: &quot;{2}&quot; is not a finite number with a point for decimals. Mend or remove the row.</source>
        <translation>{0}:{1}：“{2}”不是以句点作小数点的有限数值。请修正或删除该行。</translation>
    </message>
</context>
<context>
    <name>VectorRowWidth</name>
    <message>
        <source>{0}:{1}: the row has {2} numbers where {3} are expected. Mend or remove the line.</source>
        <translation>{0}:{1}：该行应有 {3} 个数，实际有 {2} 个。请修正或删除该行。</translation>
    </message>
</context>
<context>
    <name>VectorRowsLeftOut</name>
    <message>
        <source>Rows of the vector file that were left out: {0}. The first is {1}</source>
        <translation>词向量文件中被略去的行：{0}。第一处是 {1}</translation>
    </message>
</context>
<context>
    <name>VectorWidthWins</name>
    <message>
        <source>{0} has vectors of width {1}, which is used instead of embedding_dim={2}.</source>
        <translation>{0} 的向量为 {1} 维，将以此代替 embedding_dim={2}。</translation>
    </message>
</context>
<context>
    <name>VectorWordsInvalid</name>
    <message>
        <source>{0}: words that are not UTF-8 were left out ({1} in all, the first in row {2}). If they matter, save the file as UTF-8.</source>
        <translation>{0}：不是 UTF-8 编码的词未被读取（共 {1} 个，最早在第 {2} 行）。如果需要它们，请将文件保存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>VectorWordsRepeated</name>
    <message>
        <source>{0} repeats words ({1} in all). The first vector of each is used.</source>
        <translation>{0} 中有重复的词（共 {1} 个），每个词只使用第一个向量。</translation>
    </message>
</context>
<context>
    <name>VectorsCutOff</name>
    <message>
        <source>{0} is cut off or damaged at vector {1}. Copy or download it again.</source>
        <translation>{0} 在第 {1} 个向量处中断或损坏。请重新复制或下载。</translation>
    </message>
</context>
<context>
    <name>VectorsTooWide</name>
    <message>
        <source>{0}: the vectors are {1} wide, and the limit is {2}. Use narrower ones.</source>
        <translation>{0}：向量为 {1} 维，而上限是 {2}。请使用维度更低的向量。</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>{0} {1} ({2} to {3}), {4}</source>
        <translation>{0} {1}（{2} 至 {3}），{4}</translation>
    </message>
    <message>
        <source>under attack</source>
        <translation>受攻击时</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>too small to tell</source>
        <translation>差别太小，无法判断</translation>
    </message>
    <message>
        <source>{0}: {1}. This is one seed, on the validation rows.</source>
        <translation>{0}：{1}。这只是一个随机种子在验证行上的结果。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>VerdictOrSentiment</name>
    <message>
        <source>{0} has a row for each text and aspect. The 0 or 1 in &quot;{1}&quot; may be the row&apos;s class, such as a sentiment, or say whether the aspect applies. Say whether a row has one label{flag} or a text has several{flag2}.</source>
        <translation>{0} 中每条文本的每个方面各占一行。“{1}”中的 0 或 1 可能是该行的类别（如情感），也可能表示该方面是否适用。请说明是每行一个标签{flag}，还是每条文本有多个标签{flag2}。</translation>
    </message>
</context>
<context>
    <name>WarningLine</name>
    <message>
        <source>Warning: {0}</source>
        <translation>警告：{0}</translation>
    </message>
</context>
<context>
    <name>WorkbookCellTooLong</name>
    <message>
        <source>{0}: a cell of row {1} is longer than a workbook&apos;s limit of 32,767 characters. Save as .csv instead.</source>
        <translation>{0}：第 {1} 行有一个单元格超过工作簿 32,767 个字符的上限。请改存为 .csv。</translation>
    </message>
</context>
<context>
    <name>WorkbookChanged</name>
    <message>
        <source>{0} has changed since it was read. Open it again.</source>
        <translation>{0} 在读取之后被改动过。请重新打开。</translation>
    </message>
</context>
<context>
    <name>WorkbookDamaged</name>
    <message>
        <source>{0}: the workbook is damaged at {1}. Open it and save it again as xlsx.</source>
        <translation>{0}：工作簿在 {1} 处损坏。请打开后重新保存为 xlsx。</translation>
    </message>
</context>
<context>
    <name>WorkbookFull</name>
    <message>
        <source>{0}: a sheet holds at most {1} rows. Save as .csv instead.</source>
        <translation>{0}：一个工作表最多容纳 {1} 行。请改存为 .csv。</translation>
    </message>
</context>
<context>
    <name>WorkbookNotWritten</name>
    <message>
        <source>{0} could not be written: {1}. Save as .csv instead.</source>
        <translation>无法写入 {0}：{1}。请改存为 .csv。</translation>
    </message>
</context>
<context>
    <name>WorkbookRangeInTheWay</name>
    <message>
        <source>{0}: the table or formula in {1} is in the way of the added columns. Move it to another sheet, or save as .csv instead.</source>
        <translation>{0}：{1} 处的表格或公式挡住了要添加的列。请把它移到另一个工作表，或改存为 .csv。</translation>
    </message>
</context>
<context>
    <name>WorkbookTooWide</name>
    <message>
        <source>{0}: the sheet has no room for more columns. Save as .csv instead.</source>
        <translation>{0}：工作表已没有位置添加新列。请改存为 .csv。</translation>
    </message>
</context>
<context>
    <name>WrongCall</name>
    <message>
        <source>{0}. See `attune-cli {1}`.</source>
        <translation>{0}。请参见 `attune-cli {1}`。</translation>
    </message>
</context>
<context>
    <name>XmlDamaged</name>
    <message>
        <source>{0}:{1}: the XML is damaged ({2}). Mend it, or copy the file again.</source>
        <translation>{0}:{1}：XML 已损坏（{2}）。请修复或重新复制该文件。</translation>
    </message>
</context>
<context>
    <name>attune::ClassifyFileDialog</name>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Add the key tokens (slower)</source>
        <translation>附上关键词元（较慢）</translation>
    </message>
    <message>
        <source>File preview</source>
        <translation>文件预览</translation>
    </message>
    <message>
        <source>Classify and save…</source>
        <translation>分类并保存…</translation>
    </message>
    <message>
        <source>Classify a file</source>
        <translation>对文件分类</translation>
    </message>
    <message>
        <source>Or drop one here: CSV, Excel, JSON, or a text on each line.</source>
        <translation>也可以拖放到这里：CSV、Excel、JSON，或每行一条文本。</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Choose the texts to classify</source>
        <translation>选择要分类的文本</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Needs review below</source>
        <translation>待复核阈值</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Each row keeps its columns, and gains a label and probabilities.</source>
        <translation>每行保留原有各列，并增加标签和概率。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1-classified</source>
        <translation>%1-已分类</translation>
    </message>
    <message>
        <source>Save the classified rows</source>
        <translation>保存分类结果</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv);;JSON Lines (*.jsonl)</source>
        <translation>Excel 工作簿 (*.xlsx);;CSV (*.csv);;JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Saved %1. Rows: %2. Marked for review: %3.</source>
        <translation>已保存 %1，共 %2 行，其中 %3 行待复核。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Blank, and left without a label: %1.</source>
        <translation>空白、未给标签的行：%1。</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>its goal</source>
        <translation>按其目标</translation>
    </message>
</context>
<context>
    <name>attune::DataPage</name>
    <message>
        <source>Open labelled texts</source>
        <translation>打开带标签的文本</translation>
    </message>
    <message>
        <source>Drop files here: CSV, TSV, Excel, JSON, fastText lines, or a file or folder for each class.</source>
        <translation>将文件拖放到这里：CSV、TSV、Excel、JSON、fastText 文本行，或每个类别一个文件或文件夹。</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>There is no training file.</source>
        <translation>没有训练文件。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a folder with a file or a folder for each class</source>
        <translation>打开一个文件夹，其中每个类别各有一个文件或子文件夹</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Go to training</source>
        <translation>前往训练</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 has changed, and was read again.</source>
        <translation>%1 已更改，已重新读取。</translation>
    </message>
    <message>
        <source>Rows skipped: %1.</source>
        <translation>跳过了 %1 行。</translation>
    </message>
    <message>
        <source>Test or validation texts that are left out of training: %1.</source>
        <translation>因属于测试或验证文本而不参与训练的行：%1。</translation>
    </message>
    <message>
        <source>A text may have several labels. Rows to which none applies: %1.</source>
        <translation>一条文本可以有多个标签。没有任何标签适用的行：%1。</translation>
    </message>
    <message>
        <source>Rows without a label: %1.</source>
        <translation>没有标签的行：%1。</translation>
    </message>
    <message>
        <source>Show report</source>
        <translation>查看报告</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Label them…</source>
        <translation>去标注…</translation>
    </message>
    <message>
        <source>Counting was cancelled. You can still train.</source>
        <translation>统计已取消，但仍可以训练。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Left out: %1. Training takes more files with +. Test and validation take one file each, so join their parts first.</source>
        <translation>未使用：%1。训练集可用 + 添加更多文件；测试集和验证集各只接受一个文件，请先合并其各部分。</translation>
    </message>
    <message>
        <source>Counting tokens</source>
        <translation>正在统计词元</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>A sample. A language model wrote its texts and labels.</source>
        <translation>示例数据，其文本和标签由语言模型生成。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>attune::ui::AnswerCard</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The answer appears as you type.</source>
        <translation>结果会随输入即时显示。</translation>
    </message>
    <message>
        <source>The answer is a blend.
Network alone: %1
Linear model alone: %2</source>
        <translation>此结果是融合得到的。
仅网络：%1
仅线性模型：%2</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>No label applies</source>
        <translation>没有适用的标签</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>This text is unlike those that the model was trained on.</source>
        <translation>这条文本与模型的训练文本不像。</translation>
    </message>
    <message>
        <source>A label is given when its bar reaches the mark.</source>
        <translation>条形达到刻度时，就给出该标签。</translation>
    </message>
    <message>
        <source>The blend overrules the network here. The heatmap shows the attention of the network, which says %1, and does not explain the answer %2.</source>
        <translation>这里融合结果推翻了网络的判断。热力图显示的是网络的注意力，而网络的判断是 %1，因此它不能解释最终结果 %2。</translation>
    </message>
    <message>
        <source>Probe alone: %1</source>
        <translation>仅探针：%1</translation>
    </message>
    <message>
        <source>%1 (needs review)</source>
        <translation>%1（待复核）</translation>
    </message>
</context>
<context>
    <name>attune::ui::Chart</name>
    <message>
        <source>%1 (at %2)</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
</context>
<context>
    <name>attune::ui::ClassPanel</name>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Add a class…</source>
        <translation>添加类别…</translation>
    </message>
    <message>
        <source>Name of a new class</source>
        <translation>新类别的名称</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Merge into…</source>
        <translation>合并到(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Describe…</source>
        <translation>写说明(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;List its rows</source>
        <translation>列出它的行(&amp;L)</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Press a class&apos;s key, or double-click it, to label the selected rows.</source>
        <translation>按类别的按键或双击类别，即可标注所选的行。</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Merge the class</source>
        <translation>合并类别</translation>
    </message>
    <message>
        <source>Its rows go to</source>
        <translation>它的行并入</translation>
    </message>
    <message>
        <source>Describe the class</source>
        <translation>类别说明</translation>
    </message>
    <message>
        <source>What belongs in it (optional)</source>
        <translation>哪些文本属于它（可选）</translation>
    </message>
    <message>
        <source>Type the classes that you want, or find them under Discover. Every row gets a guess from their names.</source>
        <translation>输入你想要的类别，或在“发现”中寻找。每一行都会根据类别名得到一个猜测。</translation>
    </message>
    <message>
        <source>What belongs in it. The guesses follow this.</source>
        <translation>哪些文本属于它。猜测会随之更新。</translation>
    </message>
</context>
<context>
    <name>attune::ui::ClassTable</name>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Train as</source>
        <translation>训练时作为</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已舍弃</translation>
    </message>
    <message>
        <source>Click to rename. Labels with the same name become one class.</source>
        <translation>点击可重命名。同名的标签会合并为一个类别。</translation>
    </message>
</context>
<context>
    <name>attune::ui::ClassifyPage</name>
    <message>
        <source>Open &amp;model…</source>
        <translation>打开模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Save model…</source>
        <translation>保存模型(&amp;S)…</translation>
    </message>
    <message>
        <source>Classify a &amp;file…</source>
        <translation>对文件分类(&amp;F)…</translation>
    </message>
    <message>
        <source>Model to classify with</source>
        <translation>用于分类的模型</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>还没有模型</translation>
    </message>
    <message>
        <source>Open a saved model, or drop one on this window. Or start a run: you can classify with its model while it learns.</source>
        <translation>打开已保存的模型，或将其拖放到此窗口。也可以开始一次运行：模型在学习过程中就能用来分类。</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>Train one</source>
        <translation>去训练一个</translation>
    </message>
    <message>
        <source>Text to classify</source>
        <translation>要分类的文本</translation>
    </message>
    <message>
        <source>Type or paste a text…</source>
        <translation>输入或粘贴一段文本…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>The model in training</source>
        <translation>正在训练的模型</translation>
    </message>
    <message>
        <source>The model just trained</source>
        <translation>刚训练好的模型</translation>
    </message>
    <message>
        <source>%1, %2 classes</source>
        <translation>%1，%2 个类别</translation>
    </message>
    <message>
        <source>Type a text to see which of its tokens move the answer.</source>
        <translation>输入一段文本，看看哪些词元影响了结果。</translation>
    </message>
    <message>
        <source>%1, any of %2 labels</source>
        <translation>%1，可属于 %2 个标签中的任意几个</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>Under attack</source>
        <translation>受攻击时</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Probability, in the network</source>
        <translation>网络给出的概率</translation>
    </message>
    <message>
        <source>This model has no network to attack.</source>
        <translation>此模型没有可攻击的网络。</translation>
    </message>
    <message>
        <source>The ε that changes the answer appears here.</source>
        <translation>能改变答案的 ε 将显示在这里。</translation>
    </message>
    <message>
        <source>flips</source>
        <translation>改判</translation>
    </message>
</context>
<context>
    <name>attune::ui::CodersView</name>
    <message>
        <source>Settle the disputes</source>
        <translation>裁定分歧</translation>
    </message>
    <message>
        <source>Save the tables…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Columns to show beside the text</source>
        <translation>显示在文本旁边的列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Labelled by others too</source>
        <translation>其他人也标注的比例</translation>
    </message>
    <message>
        <source>Send to a colleague…</source>
        <translation>发给同事…</translation>
    </message>
    <message>
        <source>Take in labels…</source>
        <translation>导入标签…</translation>
    </message>
    <message>
        <source>Colleagues</source>
        <translation>同事</translation>
    </message>
    <message>
        <source>A colleague gets a workbook of random rows with a drop-down of the classes. It holds no suggestions and no one&apos;s labels.</source>
        <translation>同事会得到一个工作簿，其中是随机抽取的行和类别的下拉列表，不含任何建议或任何人的标签。</translation>
    </message>
    <message>
        <source>Take in the workbook when it comes back, or any copy of your rows with a column of labels, or an export that you mended.</source>
        <translation>工作簿返回后即可导入；也可以导入加了一列标签的数据副本，或你修改过的导出文件。</translation>
    </message>
    <message>
        <source>Tables of agreement</source>
        <translation>一致性表格</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Save a workbook for a colleague</source>
        <translation>为同事保存工作簿</translation>
    </message>
    <message>
        <source>%1-colleague</source>
        <translation>%1-同事</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Settle the disputes (%1)</source>
        <translation>裁定分歧（%1）</translation>
    </message>
    <message>
        <source>Save the tables of agreement</source>
        <translation>保存一致性表格</translation>
    </message>
    <message>
        <source>agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;For Word (*.html);;LaTeX (*.tex);;Markdown (*.md)</source>
        <translation>Excel 工作簿 (*.xlsx);;用于 Word (*.html);;LaTeX (*.tex);;Markdown (*.md)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>attune::ui::CompareTab</name>
    <message>
        <source>The second model</source>
        <translation>第二个模型</translation>
    </message>
    <message>
        <source>Which sentences to list</source>
        <translation>要列出的句子</translation>
    </message>
    <message>
        <source>Only the first is right</source>
        <translation>只有模型一分对</translation>
    </message>
    <message>
        <source>Only the second is right</source>
        <translation>只有模型二分对</translation>
    </message>
    <message>
        <source>First:</source>
        <translation>模型一：</translation>
    </message>
    <message>
        <source>Second:</source>
        <translation>模型二：</translation>
    </message>
    <message>
        <source>Choose a second model</source>
        <translation>请选择第二个模型</translation>
    </message>
    <message>
        <source>See the sentences that one model gets right and the other wrong, with both heatmaps.</source>
        <translation>查看一个模型分对而另一个分错的句子，以及两者的热力图。</translation>
    </message>
    <message>
        <source>Comparing the models</source>
        <translation>正在比较模型</translation>
    </message>
    <message>
        <source>Chance alone seldom gives such a difference (McNemar, p = %1).</source>
        <translation>这样的差异很难仅由偶然造成（McNemar 检验，p = %1）。</translation>
    </message>
    <message>
        <source>Chance alone could give this difference (McNemar, p = %1).</source>
        <translation>这样的差异可能只是偶然（McNemar 检验，p = %1）。</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>First: %1, with %2. Rows that only it gets right: %3.</source>
        <translation>第一个：%1，准确率 %2。只有它答对的行数：%3。</translation>
    </message>
    <message>
        <source>Second: %1, with %2. Rows that only it gets right: %3.</source>
        <translation>第二个：%1，准确率 %2。只有它答对的行数：%3。</translation>
    </message>
</context>
<context>
    <name>attune::ui::ConfidenceTab</name>
    <message>
        <source>Share of the texts to answer</source>
        <translation>作答文本的比例</translation>
    </message>
    <message>
        <source>Measuring the confidence</source>
        <translation>正在测量置信度</translation>
    </message>
    <message>
        <source>share of the texts</source>
        <translation>文本占比</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>before temperature</source>
        <translation>温度校准前</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>可靠性</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Confidence is %1 points from accuracy on average (ECE), and was %2 before temperature. Below the diagonal, the model is too sure.</source>
        <translation>置信度与准确率平均相差 %1 个百分点（ECE），温度校准前为 %2。曲线低于对角线表示模型过于自信。</translation>
    </message>
    <message>
        <source>%1 for the network</source>
        <translation>网络 %1</translation>
    </message>
    <message>
        <source>%1 for the linear model</source>
        <translation>线性模型 %1</translation>
    </message>
    <message>
        <source>Temperature, fitted on the validation rows: %1.</source>
        <translation>在验证集上拟合的温度：%1。</translation>
    </message>
    <message>
        <source>The model has seen these rows, so judge it on the test rows.</source>
        <translation>模型见过这些数据，请在测试集上评判。</translation>
    </message>
    <message>
        <source>Accuracy when only the surest are answered</source>
        <translation>只对最有把握的文本作答时的准确率</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>作答比例</translation>
    </message>
    <message>
        <source>sure ≥ %1</source>
        <translation>置信度 ≥ %1</translation>
    </message>
    <message>
        <source>On the other half, no answer is at least %1 sure.</source>
        <translation>在另一半行上，没有答案的把握达到 %1。</translation>
    </message>
    <message>
        <source>On the other half, the model is at least %1 sure of %2 of the texts, and is right on %3 of those.</source>
        <translation>在另一半行上，模型对 %2 的文本至少有 %1 的把握，其中答对 %3。</translation>
    </message>
    <message>
        <source>Choose a threshold on this curve, which shows half of the rows.</source>
        <translation>这条曲线来自一半的行，请在上面选择阈值。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Right without review</source>
        <translation>免复核结果的正确率</translation>
    </message>
    <message>
        <source>A goal needs rows that the model was not trained on.</source>
        <translation>设定目标需要模型没有训练过的行。</translation>
    </message>
    <message>
        <source>Save the model with this goal…</source>
        <translation>按此目标保存模型…</translation>
    </message>
</context>
<context>
    <name>attune::ui::ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Labelled %1
Predicted %2
%3 of %4 (%5)</source>
        <translation>标签 %1
预测 %2
%3/%4（%5）</translation>
    </message>
    <message>
        <source>Labelled ↓</source>
        <translation>标签 ↓</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>% of the row:  0</source>
        <translation>占该行的百分比：0</translation>
    </message>
    <message>
        <source>texts:  0</source>
        <translation>文本数：0</translation>
    </message>
    <message>
        <source>Shares of a row</source>
        <translation>按行显示百分比</translation>
    </message>
</context>
<context>
    <name>attune::ui::ControlBar</name>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Draw the validation accuracy when each text is attacked. The attack does not follow ε, and changes nothing in training.</source>
        <translation>绘制每条文本都受攻击时的验证准确率。攻击强度不随 ε 变化，也不影响训练。</translation>
    </message>
    <message>
        <source>At your next change, a dashed branch goes on without it, to tell whether it helped. Training takes twice as long until you keep the change or take it back.</source>
        <translation>下次调整时，会有一条不做该调整的虚线分支继续训练，用来判断调整是否有效。在保留或撤回调整之前，训练耗时加倍。</translation>
    </message>
    <message>
        <source>%1: a control goes on without this. The verdict comes with the next validation.</source>
        <translation>%1：对照正在不做此调整的情况下继续训练。下次验证时给出结论。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Test it properly…</source>
        <translation>正式检验…</translation>
    </message>
    <message>
        <source>Under attack, ε = %1</source>
        <translation>受攻击时，ε = %1</translation>
    </message>
    <message>
        <source>Under attack</source>
        <translation>受攻击时</translation>
    </message>
    <message>
        <source>Branch from step %1…</source>
        <translation>从第 %1 步分叉…</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
</context>
<context>
    <name>attune::ui::CsvButton</name>
    <message>
        <source>Save this list as CSV</source>
        <translation>将此列表保存为 CSV</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>attune::ui::CurveChooser</name>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>宏 F1</translation>
    </message>
    <message>
        <source>Accuracy under attack</source>
        <translation>受攻击时的准确率</translation>
    </message>
    <message>
        <source>Curve to draw</source>
        <translation>要绘制的曲线</translation>
    </message>
    <message>
        <source>%1, validation</source>
        <translation>%1（验证）</translation>
    </message>
    <message>
        <source>%1, training</source>
        <translation>%1（训练）</translation>
    </message>
    <message>
        <source>Micro-F1</source>
        <translation>微 F1</translation>
    </message>
    <message>
        <source>F1 of %1</source>
        <translation>%1 的 F1</translation>
    </message>
    <message>
        <source>Precision of %1</source>
        <translation>%1 的精确率</translation>
    </message>
    <message>
        <source>Recall of %1</source>
        <translation>%1 的召回率</translation>
    </message>
</context>
<context>
    <name>attune::ui::DownloadDialog</name>
    <message>
        <source>Download an encoder</source>
        <translation>下载编码器</translation>
    </message>
    <message>
        <source>%1 (%2, %3 MB, %4 licence)</source>
        <translation>%1（%2，%3 MB，%4 许可证）</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Progress of the download</source>
        <translation>下载进度</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>使用文件夹…</translation>
    </message>
    <message>
        <source>Choose an encoder&apos;s folder</source>
        <translation>选择编码器所在的文件夹</translation>
    </message>
    <message>
        <source>Downloading: %1%</source>
        <translation>正在下载：%1%</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this computer yet. It is downloaded once. Your texts stay here, and a saved model needs no network.</source>
        <translation>本机还没有编码器 %1。只需下载一次。你的文本不会离开本机，保存的模型也不需要网络。</translation>
    </message>
    <message>
        <source>Leave this empty unless Hugging Face is out of reach, as it is in mainland China. Then give the address of a mirror. What arrives is verified.</source>
        <translation>能访问 Hugging Face 时请留空。在中国大陆等无法访问的地方，请填写镜像地址。下载的内容会经过校验。</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
</context>
<context>
    <name>attune::ui::EncoderList</name>
    <message>
        <source>Learn from my rows alone</source>
        <translation>只从我的数据学习</translation>
    </message>
    <message>
        <source>%1: %2, %3 MB</source>
        <translation>%1：%2，%3 MB</translation>
    </message>
    <message>
        <source>An encoder in a folder…</source>
        <translation>文件夹中的编码器…</translation>
    </message>
    <message>
        <source>Choose an encoder&apos;s folder</source>
        <translation>选择编码器所在的文件夹</translation>
    </message>
    <message>
        <source>A name on the Hub…</source>
        <translation>Hub 上的名称…</translation>
    </message>
    <message>
        <source>Pretrained, quick</source>
        <translation>预训练，快速</translation>
    </message>
    <message>
        <source>Pretrained, most accurate</source>
        <translation>预训练，最准确</translation>
    </message>
    <message>
        <source>%1: %2 MB</source>
        <translation>%1：%2 MB</translation>
    </message>
    <message>
        <source>%1: %2 MB, %3</source>
        <translation>%1：%2 MB，%3</translation>
    </message>
    <message>
        <source>An encoder on the Hub</source>
        <translation>Hub 上的编码器</translation>
    </message>
    <message>
        <source>Its name, such as FacebookAI/roberta-base</source>
        <translation>它的名称，例如 FacebookAI/roberta-base</translation>
    </message>
</context>
<context>
    <name>attune::ui::ErrorsTab</name>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>What the table lists</source>
        <translation>表格列出的内容</translation>
    </message>
    <message>
        <source>Each class</source>
        <translation>各个类别</translation>
    </message>
    <message>
        <source>Most confused pairs</source>
        <translation>最易混淆的类别对</translation>
    </message>
    <message>
        <source>Scores of the classes</source>
        <translation>各类别的得分</translation>
    </message>
    <message>
        <source>Only wrong</source>
        <translation>只看错误</translation>
    </message>
    <message>
        <source>Shrink the matrix so that all of it shows</source>
        <translation>缩小矩阵以完整显示</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Accuracy %1, macro-F1 %2, on %3 rows</source>
        <translation>共 %3 行：准确率 %1，宏 F1 %2</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Labelled %1, predicted %2</source>
        <translation>标签 %1，预测 %2</translation>
    </message>
    <message>
        <source>Wrong answers on %1</source>
        <translation>%1 类中分错的句子</translation>
    </message>
    <message>
        <source>Labelled %1</source>
        <translation>标签为 %1</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>分错的句子</translation>
    </message>
    <message>
        <source>All sentences</source>
        <translation>所有句子</translation>
    </message>
    <message>
        <source>Accuracy %1, macro-F1 %2, on %3 training rows</source>
        <translation>准确率 %1，宏 F1 %2，共 %3 个训练行</translation>
    </message>
    <message>
        <source>Which errors to list</source>
        <translation>列出哪些错误</translation>
    </message>
    <message>
        <source>Missed or wrongly given</source>
        <translation>漏判或误判</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏判</translation>
    </message>
    <message>
        <source>Wrongly given</source>
        <translation>误判</translation>
    </message>
    <message>
        <source>95%</source>
        <translation>95%</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Shares of a row</source>
        <translation>按行显示百分比</translation>
    </message>
    <message>
        <source>Show each cell as a share of its row</source>
        <translation>把每格显示为占该行的百分比</translation>
    </message>
</context>
<context>
    <name>attune::ui::Explanation</name>
    <message>
        <source>This text has no tokens that the model reads, so the answer is only its guess for an empty text.</source>
        <translation>这条文本没有模型能读取的词元，因此结果只是模型对空文本的猜测。</translation>
    </message>
    <message>
        <source>This model has no attention.</source>
        <translation>此模型没有注意力。</translation>
    </message>
    <message>
        <source>Unknown (%1 of %2 tokens): %3</source>
        <translation>未登录词（%2 个词元中有 %1 个）：%3</translation>
    </message>
    <message>
        <source>The model knows every token, and read them all.</source>
        <translation>模型认识所有词元，并已全部读取。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Put the tokens back</source>
        <translation>放回词元</translation>
    </message>
    <message>
        <source>The signed rows and the attack were cancelled.</source>
        <translation>带符号的各行和攻击的计算已取消。</translation>
    </message>
    <message>
        <source>Choose a sentence to see why the model answers as it does.</source>
        <translation>选择一个句子，看看模型为何这样判断。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Without “%1”, %2 goes from %3 to %4.</source>
        <translation>去掉“%1”后，%2 由 %3 变为 %4。</translation>
    </message>
    <message>
        <source>The answer becomes %1.</source>
        <translation>结果变为 %1。</translation>
    </message>
    <message>
        <source>An attack of ε = %1 a token flips the network to %2.</source>
        <translation>每个词元 ε = %1 的攻击会使网络改判为 %2。</translation>
    </message>
    <message>
        <source>No attack up to ε = %1 flips the network.</source>
        <translation>ε 不超过 %1 的攻击都不会使网络改判。</translation>
    </message>
    <message>
        <source>The blend flips at %1.</source>
        <translation>融合结果在 %1 时改判。</translation>
    </message>
    <message>
        <source>✗ %1, labelled %2</source>
        <translation>✗ %1，标签为 %2</translation>
    </message>
    <message>
        <source>Network: %1   Linear: %2</source>
        <translation>网络：%1   线性模型：%2</translation>
    </message>
    <message>
        <source>Click a token to take it out</source>
        <translation>点击词元可将其去掉</translation>
    </message>
    <message>
        <source>“Left out” explains the blend. Attention and the other rows explain only the network.</source>
        <translation>“留一法”一行解释融合结果；注意力和其他各行只解释网络。</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Too long: the part after token %1 is cut out, and not read (%2): %3</source>
        <translation>文本过长：第 %1 个词元之后的一段被截去，没有读到（%2）：%3</translation>
    </message>
    <message>
        <source>Too long: the part after token %1 is cut out, and read only by the linear model (%2): %3</source>
        <translation>文本过长：第 %1 个词元之后的一段被截去，只有线性模型读到（%2）：%3</translation>
    </message>
    <message>
        <source>The label that the signed rows explain</source>
        <translation>带正负的行所解释的标签</translation>
    </message>
    <message>
        <source>Open this text on the Classify page, to edit it and see the change</source>
        <translation>在“分类”页打开这条文本，修改它并查看变化</translation>
    </message>
    <message>
        <source>Why the likeliest label</source>
        <translation>解释最可能的标签</translation>
    </message>
    <message>
        <source>Why %1</source>
        <translation>解释 %1</translation>
    </message>
</context>
<context>
    <name>attune::ui::ExportDialog</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Figure to preview</source>
        <translation>要预览的图</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>磅</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Export for a paper</source>
        <translation>导出论文插图</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf);;SVG drawing (*.svg);;PNG image (*.png)</source>
        <translation>PDF 文档 (*.pdf);;SVG 矢量图 (*.svg);;PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Save the numbers…</source>
        <translation>保存数据…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>%1 × %2 cm in print</source>
        <translation>印刷尺寸 %1 × %2 厘米</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>attune::ui::ExportMenu</name>
    <message>
        <source>The split…</source>
        <translation>数据划分…</translation>
    </message>
    <message>
        <source>Test predictions…</source>
        <translation>测试集预测…</translation>
    </message>
    <message>
        <source>Topic vectors…</source>
        <translation>主题向量…</translation>
    </message>
    <message>
        <source>Sentence vectors…</source>
        <translation>句向量…</translation>
    </message>
    <message>
        <source>A table of the selected runs…</source>
        <translation>所选运行的汇总表…</translation>
    </message>
    <message>
        <source>Writing %1… %2%</source>
        <translation>正在写入 %1… %2%</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>attune::ui::FaithfulnessTab</name>
    <message>
        <source>What the chart measures</source>
        <translation>图表衡量的内容</translation>
    </message>
    <message>
        <source>Fall of the probability</source>
        <translation>概率降幅</translation>
    </message>
    <message>
        <source>Fall in the network alone</source>
        <translation>仅网络的概率降幅</translation>
    </message>
    <message>
        <source>Answers that change</source>
        <translation>改判比例</translation>
    </message>
    <message>
        <source>Faithfulness of each row</source>
        <translation>各行的忠实度</translation>
    </message>
    <message>
        <source>Agreement with marked phrases</source>
        <translation>与标注短语的一致程度</translation>
    </message>
    <message>
        <source>Is the attention faithful?</source>
        <translation>注意力忠实吗？</translation>
    </message>
    <message>
        <source>The tokens that a row ranks highest are taken out of each text. The more the answer suffers, beyond what random tokens do, the more faithful the row.</source>
        <translation>从每条文本中去掉某一行排名最高的词元。与随机去掉词元相比，对结果的影响越大，该行就越忠实。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Against marked phrases</source>
        <translation>与标注短语对照</translation>
    </message>
    <message>
        <source>If you have texts in which the reason for the label is marked, see how often each row finds it. The file needs the columns label, text and key_phrase.</source>
        <translation>如果你的文本标出了得到该标签的原因，可以看看各行找到它的频率。文件需要有 label、text 和 key_phrase 三列。</translation>
    </message>
    <message>
        <source>Taking tokens out of the texts</source>
        <translation>正在从文本中去掉词元</translation>
    </message>
    <message>
        <source>Without the top tokens</source>
        <translation>去掉权重最高的词元后</translation>
    </message>
    <message>
        <source>tokens removed</source>
        <translation>去掉的词元数</translation>
    </message>
    <message>
        <source>This model has no network.</source>
        <translation>此模型没有神经网络。</translation>
    </message>
    <message>
        <source>random tokens</source>
        <translation>随机词元</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>热力图行</translation>
    </message>
    <message>
        <source>Mean fall</source>
        <translation>平均降幅</translation>
    </message>
    <message>
        <source>Over random</source>
        <translation>超出随机</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>Beats random</source>
        <translation>优于随机</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The most faithful row is “%1”.</source>
        <translation>最忠实的一行是“%1”。</translation>
    </message>
    <message>
        <source>No row does clearly better than random tokens.</source>
        <translation>没有哪一行明显优于随机词元。</translation>
    </message>
    <message>
        <source>Falls are in points of probability, over %1 texts, with 95% intervals.</source>
        <translation>降幅以概率的百分点计，基于 %1 条文本，附 95% 区间。</translation>
    </message>
    <message>
        <source>Open a file of marked phrases</source>
        <translation>打开标注短语文件</translation>
    </message>
    <message>
        <source>On %1 texts, a random token is marked %2 of the time.</source>
        <translation>在 %1 条文本上，随机选一个词元命中标注的概率为 %2。</translation>
    </message>
    <message>
        <source>%1 that the model was trained on are left out.</source>
        <translation>已排除用于过训练的 %1 条。</translation>
    </message>
    <message>
        <source>Make sure that the model was not trained on them.</source>
        <translation>请确认模型没有在这些文本上训练过。</translation>
    </message>
    <message>
        <source>Top token is marked</source>
        <translation>首位词元命中率</translation>
    </message>
    <message>
        <source>Times chance</source>
        <translation>为随机的倍数</translation>
    </message>
</context>
<context>
    <name>attune::ui::Figure</name>
    <message>
        <source>Export as a picture or CSV (Ctrl+E)</source>
        <translation>导出为图片或 CSV（Ctrl+E）</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Empty figure</source>
        <translation>空白图表</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>attune::ui::FileSlots</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Join more files to the training rows</source>
        <translation>向训练集添加更多文件</translation>
    </message>
    <message>
        <source>Add training files</source>
        <translation>添加训练文件</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Rows that pick the best epoch.</source>
        <translation>用于挑选最佳轮次的数据。</translation>
    </message>
    <message>
        <source>From training…</source>
        <translation>从训练集留出…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Rows that are scored once, at the end.</source>
        <translation>只在最后评估一次的数据。</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>无标签文本</translation>
    </message>
    <message>
        <source>More texts to learn from, without labels.</source>
        <translation>供模型学习的更多文本，不带标签。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>词向量</translation>
    </message>
    <message>
        <source>A word2vec, GloVe or fastText .vec file.</source>
        <translation>word2vec、GloVe 或 fastText 的 .vec 文件。</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>词典</translation>
    </message>
    <message>
        <source>Words to keep whole, one on each line.</source>
        <translation>不切分的词，每行一个。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Remove this file from the set</source>
        <translation>从数据集中移除此文件</translation>
    </message>
    <message>
        <source>Stop words</source>
        <translation>停用词</translation>
    </message>
    <message>
        <source>Words to leave out, one on each line.</source>
        <translation>要去掉的词，每行一个。</translation>
    </message>
    <message>
        <source>An LSTM language model that you made on Train. For BERT, choose an encoder there.</source>
        <translation>你在“训练”页训练出的 LSTM 语言模型。要用 BERT，请在该页选择编码器。</translation>
    </message>
    <message>
        <source>Own LSTM</source>
        <translation>自训 LSTM</translation>
    </message>
</context>
<context>
    <name>attune::ui::FindingsView</name>
    <message>
        <source>Rows</source>
        <translation>查看各行</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>去看看</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Typical of %1</source>
        <translation>“%1”的典型文本</translation>
    </message>
    <message>
        <source>“%1” (a guess)</source>
        <translation>“%1”（猜测）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The column to compare by</source>
        <translation>用来比较的列</translation>
    </message>
    <message>
        <source>The column of ratings</source>
        <translation>评分所在的列</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Label more checks</source>
        <translation>标注更多抽查</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Shares of the classes</source>
        <translation>各类别的占比</translation>
    </message>
    <message>
        <source>Chart how often the suggestions are right, and whether more labels help</source>
        <translation>画出建议的准确率，并判断继续标注是否还有帮助</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>No rating</source>
        <translation>不用评分</translation>
    </message>
    <message>
        <source>Rating: %1</source>
        <translation>评分：%1</translation>
    </message>
    <message>
        <source>By %1, year first</source>
        <translation>按 %1（年在前）</translation>
    </message>
    <message>
        <source>By %1, month first</source>
        <translation>按 %1（月在前）</translation>
    </message>
    <message>
        <source>By %1, day first</source>
        <translation>按 %1（日在前）</translation>
    </message>
    <message>
        <source>The findings appear when the texts have been read.</source>
        <translation>读完文本后显示结论。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>%1
%2 rows</source>
        <translation>%1
%2 行</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Rows, about</source>
        <translation>大约行数</translation>
    </message>
    <message>
        <source>Share of each class</source>
        <translation>各类别的占比</translation>
    </message>
    <message>
        <source>There are no classes yet.</source>
        <translation>还没有类别。</translation>
    </message>
    <message>
        <source>This shows after a few checks.</source>
        <translation>抽查几条之后显示。</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>%1 的占比</translation>
    </message>
    <message>
        <source>How often the suggestions are right</source>
        <translation>建议有多准</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标签数</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>%1-report</source>
        <translation>%1-报告</translation>
    </message>
    <message>
        <source>Web page with charts (*.html);;Excel workbook (*.xlsx)</source>
        <translation>带图表的网页 (*.html);;Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
    <message>
        <source>In percent, with 95% intervals. A ? marks guesses that lack checks. Click a figure to list its rows.</source>
        <translation>单位为百分比，括号内是 95% 区间，“？”表示缺少抽查的猜测。点击一个数字可列出对应的行。</translation>
    </message>
</context>
<context>
    <name>attune::ui::ForkDialog</name>
    <message>
        <source>Fork a run</source>
        <translation>分叉运行</translation>
    </message>
    <message>
        <source>A new run goes on from the last checkpoint of %1, with the settings below. The original stays as it is.</source>
        <translation>新的运行将从 %1 的最后一个检查点出发，使用下面的设置。原运行保持不变。</translation>
    </message>
    <message>
        <source>It had finished, so the epochs and the patience are set for %1 more epochs.</source>
        <translation>原运行已经结束，因此轮数和耐心值已设为再训练 %1 轮。</translation>
    </message>
    <message>
        <source>Start the fork</source>
        <translation>开始分叉</translation>
    </message>
    <message>
        <source>A new run repeats %1 up to step %2, and goes on with the settings below. The original stays as it is.</source>
        <translation>新的运行会重复 %1 直到第 %2 步，再按下面的设置继续。原来的运行保持不变。</translation>
    </message>
</context>
<context>
    <name>attune::ui::GroupsView</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>No class covers a group of %1 rows yet: %2.</source>
        <translation>有一组 %1 行还没有类别涵盖：%2。</translation>
    </message>
    <message>
        <source>Groups of texts</source>
        <translation>文本分组</translation>
    </message>
    <message>
        <source>The group&apos;s texts</source>
        <translation>本组的文本</translation>
    </message>
    <message>
        <source>Make it a class…</source>
        <translation>设为类别…</translation>
    </message>
    <message>
        <source>Label its rows</source>
        <translation>标注本组的行</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>The most typical first</source>
        <translation>最典型的排在前面</translation>
    </message>
    <message>
        <source>No class covers it</source>
        <translation>没有类别涵盖它</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1，%2/%3</translation>
    </message>
    <message>
        <source>The groups appear when the texts have been read.</source>
        <translation>文本读完后，分组会显示在这里。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Telling words</source>
        <translation>特征词</translation>
    </message>
    <message>
        <source>Labelled as</source>
        <translation>已标为</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Make it a class</source>
        <translation>设为类别</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>New in %1</source>
        <translation>%1 中新出现</translation>
    </message>
    <message>
        <source>Texts that are alike stand together. Read some, and make a class of each theme that matters. If you know your classes, type them under Rows.</source>
        <translation>相似的文本排在一起。读几条，把重要的话题设为类别。如果已经知道有哪些类别，请在“逐行标注”中输入。</translation>
    </message>
</context>
<context>
    <name>attune::ui::HeatLegend</name>
    <message>
        <source>Heatmap legend</source>
        <translation>热力图图例</translation>
    </message>
    <message>
        <source>Each row is scaled from its own lowest weight to its highest; the numbers beside it give that range. A hatched row is flat: its weights hardly differ, so its colours say little. Underlined tokens are not in the vocabulary.</source>
        <translation>每一行按该行的最低到最高权重着色，旁边的数字即为该范围。带斜线的行是平坦的：各权重几乎相同，颜色说明不了什么。带下划线的词元不在词表中。</translation>
    </message>
    <message>
        <source>row&apos;s lowest</source>
        <translation>本行最低</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未登录词</translation>
    </message>
    <message>
        <source>against</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>支持 %1</translation>
    </message>
</context>
<context>
    <name>attune::ui::Heatmap</name>
    <message>
        <source>Attention heatmap</source>
        <translation>注意力热力图</translation>
    </message>
    <message>
        <source>%1 is flat.</source>
        <translation>%1 是平坦的。</translation>
    </message>
    <message>
        <source>%1 is highest on %2.</source>
        <translation>%1 在 %2 上最高。</translation>
    </message>
    <message>
        <source>%1 flat</source>
        <translation>%1 平坦</translation>
    </message>
    <message>
        <source>is not in the vocabulary</source>
        <translation>不在词表中</translation>
    </message>
    <message>
        <source>flat row</source>
        <translation>平坦的行</translation>
    </message>
    <message>
        <source>How much the log-odds of the answer fall when this token is left out.</source>
        <translation>去掉此词元后，结果的对数几率下降多少。</translation>
    </message>
    <message>
        <source>Integrated gradients: this token&apos;s part in the network&apos;s log-odds.</source>
        <translation>积分梯度：此词元对网络对数几率的贡献。</translation>
    </message>
    <message>
        <source>This token&apos;s share of the perturbation.</source>
        <translation>此词元在扰动中所占的比例。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>is taken out. Click to put it back.</source>
        <translation>已被去掉。点击可放回。</translation>
    </message>
    <message>
        <source>Click to take it out.</source>
        <translation>点击可将其去掉。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>该结果</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>context and topic</source>
        <translation>上下文与主题</translation>
    </message>
    <message>
        <source>How much the model takes of this word in its context, given the text&apos;s topics.</source>
        <translation>结合文本的主题，模型在多大程度上采用这个词及其上下文。</translation>
    </message>
    <message>
        <source>context alone</source>
        <translation>仅上下文</translation>
    </message>
    <message>
        <source>How much the model takes of this word in its context, whatever the topics.</source>
        <translation>不考虑主题时，模型在多大程度上采用这个词及其上下文。</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者之和</translation>
    </message>
    <message>
        <source>The weight with which the word&apos;s context counts.</source>
        <translation>这个词的上下文最终所占的权重。</translation>
    </message>
    <message>
        <source>word and topic</source>
        <translation>词与主题</translation>
    </message>
    <message>
        <source>How much the model takes of this word by itself, given the text&apos;s topics.</source>
        <translation>结合文本的主题，模型在多大程度上采用这个词本身。</translation>
    </message>
    <message>
        <source>its share</source>
        <translation>所占份额</translation>
    </message>
    <message>
        <source>This word&apos;s share of what the model reads.</source>
        <translation>这个词在模型所读内容中占的份额。</translation>
    </message>
    <message>
        <source>fall without it</source>
        <translation>去掉后的降幅</translation>
    </message>
    <message>
        <source>part in the answer</source>
        <translation>对答案的贡献</translation>
    </message>
    <message>
        <source>where it pushes</source>
        <translation>扰动落在何处</translation>
    </message>
    <message>
        <source>By characters</source>
        <translation>按字显示</translation>
    </message>
</context>
<context>
    <name>attune::ui::InspectPage</name>
    <message>
        <source>Rows to inspect the model on</source>
        <translation>用于分析模型的数据</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比模型</translation>
    </message>
    <message>
        <source>Choose a run or a model…</source>
        <translation>选择运行或模型…</translation>
    </message>
    <message>
        <source>Go to Runs</source>
        <translation>前往“运行”页</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>各项分析</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Faithfulness</source>
        <translation>忠实度</translation>
    </message>
    <message>
        <source>Through training</source>
        <translation>训练过程</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>鲁棒性</translation>
    </message>
    <message>
        <source>Topics and map</source>
        <translation>主题与分布</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>If you will choose settings by what you see, use the validation rows</source>
        <translation>如果要根据所见来选择设置，请使用验证集</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>A &amp;run&apos;s folder…</source>
        <translation>运行文件夹(&amp;R)…</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>A &amp;model file…</source>
        <translation>模型文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Attune model (*.safetensors);;All files (*)</source>
        <translation>Attune 模型 (*.safetensors);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Choose at most %1 models.</source>
        <translation>最多只能选择 %1 个模型。</translation>
    </message>
    <message>
        <source>%1 is on this page already.</source>
        <translation>%1 已在此页中。</translation>
    </message>
    <message>
        <source>Open a file of labelled texts</source>
        <translation>打开带标签的文本文件</translation>
    </message>
    <message>
        <source>Reading and scoring…</source>
        <translation>正在读取和评估…</translation>
    </message>
    <message>
        <source>Opening the model</source>
        <translation>正在打开模型</translation>
    </message>
    <message>
        <source>See why a model answers as it does</source>
        <translation>查看模型为何给出这样的结果</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，对比 %2</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Validation rows</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>A labelled file…</source>
        <translation>带标签的文件…</translation>
    </message>
    <message>
        <source>Find the data…</source>
        <translation>查找数据…</translation>
    </message>
    <message>
        <source>Where is the data now?</source>
        <translation>数据现在在哪里？</translation>
    </message>
    <message>
        <source>%1, validation %2</source>
        <translation>%1，验证集 %2</translation>
    </message>
    <message>
        <source>Network alone</source>
        <translation>仅网络</translation>
    </message>
    <message>
        <source>The saved model blends a network with a linear model. Inspect the network by itself.</source>
        <translation>保存的模型由网络和线性模型融合而成。打开后只分析网络本身。</translation>
    </message>
    <message>
        <source>%1, blended with a linear model</source>
        <translation>%1，与线性模型融合</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>此模型</translation>
    </message>
    <message>
        <source>Against another</source>
        <translation>与另一模型比较</translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Choose a run, and its test rows are read again. A saved model needs a file of labelled texts.</source>
        <translation>选择一次运行，会重新读取它的测试行。已保存的模型需要一个带标签的文本文件。</translation>
    </message>
    <message>
        <source>An outside model&apos;s &amp;predictions…</source>
        <translation>外部模型的预测结果(&amp;P)…</translation>
    </message>
    <message>
        <source>Open a table with the columns text and predicted_label</source>
        <translation>打开含 text 和 predicted_label 两列的表格</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx *.jsonl *.json)</source>
        <translation>表格 (*.csv *.tsv *.xlsx *.jsonl *.json)</translation>
    </message>
</context>
<context>
    <name>attune::ui::InspectTab</name>
    <message>
        <source>That did not work</source>
        <translation>未能完成</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>This needs labelled rows</source>
        <translation>这需要带标签的数据</translation>
    </message>
    <message>
        <source>Choose a labelled file…</source>
        <translation>选择带标签的文件…</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>These rows were trained on</source>
        <translation>这些行参与过训练</translation>
    </message>
    <message>
        <source>A score on them would say nothing about new texts. Choose rows that no model on this page has seen.</source>
        <translation>在这些行上的得分不能说明新文本上的表现。请选择本页所有模型都没见过的行。</translation>
    </message>
    <message>
        <source>Choose a file of labelled texts to try the model on. The Classify page explains a text that you type, and needs none.</source>
        <translation>选择一个带标签的文本文件来检验模型。“分类”页可以解释你输入的文本，不需要文件。</translation>
    </message>
    <message>
        <source>Case study…</source>
        <translation>案例分析…</translation>
    </message>
    <message>
        <source>A figure of the selected sentences, as each model on this page reads them. Ctrl and a click select several.</source>
        <translation>把本页各模型对所选句子的判断画成一张图。按住 Ctrl 单击可多选。</translation>
    </message>
    <message>
        <source>Select 1 to %1 sentences for a case study.</source>
        <translation>请选择 1 到 %1 个句子作案例分析。</translation>
    </message>
    <message>
        <source>Case study</source>
        <translation>案例分析</translation>
    </message>
</context>
<context>
    <name>attune::ui::LabelDesk</name>
    <message>
        <source>Which rows to list</source>
        <translation>列出哪些行</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>None applies</source>
        <translation>都不适用</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Most useful next</source>
        <translation>最值得标注</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>拿不准</translation>
    </message>
    <message>
        <source>Probably wrong</source>
        <translation>可能标错</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Search for words</source>
        <translation>搜索词语</translation>
    </message>
    <message>
        <source>More like these</source>
        <translation>更多相似的</translation>
    </message>
    <message>
        <source>List the rows that are most like the selected ones</source>
        <translation>列出与所选行最相似的行</translation>
    </message>
    <message>
        <source>Unsure (U)</source>
        <translation>拿不准（U）</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>By</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>拿不准</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Rows that are alike</source>
        <translation>相似的行</translation>
    </message>
    <message>
        <source>Rows with these words</source>
        <translation>含这些词的行</translation>
    </message>
    <message>
        <source>These rows teach the most. Some are drawn by chance, as checks.</source>
        <translation>这些行最能帮助模型学习。其中一些是随机抽出的抽查行。</translation>
    </message>
    <message>
        <source>Labels that the others speak against, the surest first: %1.</source>
        <translation>与其他标签相抵触的标签，最可疑的在前：%1。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Disputed (%1)</source>
        <translation>有分歧（%1）</translation>
    </message>
    <message>
        <source>Edited texts (%1)</source>
        <translation>文本已修改（%1）</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>%1, for a copy</source>
        <translation>%1，来自副本</translation>
    </message>
    <message>
        <source>%1, check</source>
        <translation>%1，抽查</translation>
    </message>
    <message>
        <source>Rows listed: %1. Shift and Ctrl select several.</source>
        <translation>已列出 %1 行。按住 Shift 或 Ctrl 可多选。</translation>
    </message>
    <message>
        <source>More checks</source>
        <translation>更多抽查</translation>
    </message>
</context>
<context>
    <name>attune::ui::LabelPage</name>
    <message>
        <source>Save with labels…</source>
        <translation>保存带标签的表格…</translation>
    </message>
    <message>
        <source>Open a spreadsheet…</source>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Reading the texts</source>
        <translation>正在读取文本</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>逐行标注</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>All files in one table</source>
        <translation>所有文件合成一张表</translation>
    </message>
    <message>
        <source>&amp;New, from a spreadsheet…</source>
        <translation>从表格新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Add another file…</source>
        <translation>添加另一个文件(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Read the files again</source>
        <translation>重新读取文件(&amp;R)</translation>
    </message>
    <message>
        <source>Reading the rows</source>
        <translation>正在读取各行</translation>
    </message>
    <message>
        <source>Start from texts without labels</source>
        <translation>从没有标签的文本开始</translation>
    </message>
    <message>
        <source>Find the themes, label a few hundred rows, and get your spreadsheet back with a label in every row and the share of each class.</source>
        <translation>找出主题，标注几百行，就能拿回每行都有标签的表格，以及各类别的占比。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 rows labelled</source>
        <translation>%1：%3 行中已标注 %2 行</translation>
    </message>
    <message>
        <source>Look at it</source>
        <translation>去看看</translation>
    </message>
    <message>
        <source>Open a spreadsheet of texts</source>
        <translation>打开文本表格</translation>
    </message>
    <message>
        <source>Open a labelling project</source>
        <translation>打开标注项目</translation>
    </message>
    <message>
        <source>Save the rows with their labels</source>
        <translation>保存各行及其标签</translation>
    </message>
    <message>
        <source>%1-labelled</source>
        <translation>%1-已标注</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation>Excel 工作簿 (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1, with %2 labels from people and %3 from the model.</source>
        <translation>已保存 %1，其中 %2 个标签来自人，%3 个来自模型。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1 has changed. Read it again: your labels stay with their rows.</source>
        <translation>%1 已更改。请重新读取：你的标签会留在各自的行上。</translation>
    </message>
    <message>
        <source>Coders</source>
        <translation>编码员</translation>
    </message>
    <message>
        <source>&amp;Take in labels…</source>
        <translation>导入标签(&amp;T)…</translation>
    </message>
    <message>
        <source>Re&amp;move a file</source>
        <translation>移除文件(&amp;M)</translation>
    </message>
    <message>
        <source>Remove %1 from the project?</source>
        <translation>要从项目中移除 %1 吗？</translation>
    </message>
    <message>
        <source>Its rows and labels leave the project, and the file itself is untouched. Undo brings them back.</source>
        <translation>它的行和标签将离开项目，文件本身不会改动。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Look at them</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Open a spreadsheet with labels</source>
        <translation>打开带标签的表格</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Train a network on these labels, and see whether it beats the suggestions</source>
        <translation>用这些标签训练一个网络，看它能否胜过建议</translation>
    </message>
    <message>
        <source>Save the suggestions as a model</source>
        <translation>把建议保存为模型</translation>
    </message>
    <message>
        <source>Attune model (*.safetensors)</source>
        <translation>Attune 模型 (*.safetensors)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
</context>
<context>
    <name>attune::ui::LazyTable</name>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>%1 → text</source>
        <translation>%1 → 文本</translation>
    </message>
    <message>
        <source>%1 → label</source>
        <translation>%1 → 标签</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Together with</source>
        <translation>同时出现的标签</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Times as often as by chance</source>
        <translation>是随机情况的几倍</translation>
    </message>
</context>
<context>
    <name>attune::ui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>A newer version of Attune saved the layout and the recent files, so this one keeps its own.</source>
        <translation>布局和最近使用的文件是由更新版本的 Attune 保存的，因此本版本会另存一份。</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Attune model (*.safetensors);;All files (*)</source>
        <translation>Attune 模型 (*.safetensors);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Attune model (*.safetensors)</source>
        <translation>Attune 模型 (*.safetensors)</translation>
    </message>
    <message>
        <source>Saved the model as %1.</source>
        <translation>模型已保存为 %1。</translation>
    </message>
    <message>
        <source>Choose the folder for runs</source>
        <translation>选择存放运行的文件夹</translation>
    </message>
    <message>
        <source>%1 is a run. Choose the folder that holds it.</source>
        <translation>%1 是一次运行。请选择它的上级文件夹。</translation>
    </message>
    <message>
        <source>%1 is read-only: you can look at its runs, but not add any.</source>
        <translation>%1 是只读的：可以查看其中的运行，但不能添加。</translation>
    </message>
    <message>
        <source>The run %1 ended unexpectedly, near epoch %2.</source>
        <translation>运行 %1 在第 %2 轮附近意外结束。</translation>
    </message>
    <message>
        <source>The run %1 was at epoch %2 when you closed Attune.</source>
        <translation>上次关闭 Attune 时，运行 %1 进行到第 %2 轮。</translation>
    </message>
    <message>
        <source>The Runs page has %1 more.</source>
        <translation>“运行”页中还有 %1 个。</translation>
    </message>
    <message>
        <source>Resume it</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>暂不处理</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Attune</source>
        <translation>关于 Attune(&amp;A)</translation>
    </message>
    <message>
        <source>About Attune</source>
        <translation>关于 Attune</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Attune %1&lt;/h3&gt;&lt;p&gt;A workbench for classifying short texts in Chinese and English.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later. The sample reviews are model-written.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Attune %1&lt;/h3&gt;&lt;p&gt;中英文短文本分类工作台。&lt;/p&gt;&lt;p&gt;本程序是自由软件，遵循 GNU GPL 第 3 版或更高版本。示例评论和中文翻译均由模型生成。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open data…</source>
        <translation>打开数据(&amp;O)…</translation>
    </message>
    <message>
        <source>Open r&amp;un…</source>
        <translation>打开运行(&amp;U)…</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open s&amp;ample</source>
        <translation>打开示例(&amp;A)</translation>
    </message>
    <message>
        <source>Change &amp;workspace…</source>
        <translation>更改工作区(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>清空此列表</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>外观(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Normal text</source>
        <translation>标准大小(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Show the words that it reveals…</source>
        <translation>查看它会透露的词…</translation>
    </message>
    <message>
        <source>Clear cached s&amp;tates…</source>
        <translation>清除缓存的状态(&amp;T)…</translation>
    </message>
    <message>
        <source>Delete %1 MB of cached states?</source>
        <translation>删除 %1 MB 缓存的状态？</translation>
    </message>
    <message>
        <source>An encoder&apos;s states of your texts are kept in %1, so that the next run on them starts at once. Runs and saved models do not need them.</source>
        <translation>编码器为你的文本算出的状态保存在 %1，这样下次在这些文本上的运行可以立即开始。已有的运行和保存的模型不需要它们。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>&amp;Manual for this page</source>
        <translation>本页的手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
</context>
<context>
    <name>attune::ui::Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
</context>
<context>
    <name>attune::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
</context>
<context>
    <name>attune::ui::PaperView</name>
    <message>
        <source>Table to show</source>
        <translation>要显示的表格</translation>
    </message>
    <message>
        <source>The row that the others are tested against</source>
        <translation>显著性检验的对照行</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Write all…</source>
        <translation>全部写出…</translation>
    </message>
    <message>
        <source>Write all of the study&apos;s tables and figures into a folder</source>
        <translation>把实验的全部表格和图写入一个文件夹</translation>
    </message>
    <message>
        <source>Tested against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>表格已复制到剪贴板。</translation>
    </message>
    <message>
        <source>For Word, as a three-rule table</source>
        <translation>用于 Word 的三线表</translation>
    </message>
    <message>
        <source>As LaTeX</source>
        <translation>LaTeX 格式</translation>
    </message>
    <message>
        <source>As Markdown</source>
        <translation>Markdown 格式</translation>
    </message>
    <message>
        <source>The main table</source>
        <translation>主结果表</translation>
    </message>
    <message>
        <source>Write all tables and figures…</source>
        <translation>写出全部表格和图…</translation>
    </message>
    <message>
        <source>A folder for the tables and figures</source>
        <translation>存放表格和图的文件夹</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Wrote %1 tables and %2 figures into %3.</source>
        <translation>已把 %1 张表格和 %2 张图写入 %3。</translation>
    </message>
</context>
<context>
    <name>attune::ui::ProbabilityBars</name>
    <message>
        <source>Class probabilities</source>
        <translation>各类别的概率</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Network alone %1, linear model alone %2</source>
        <translation>仅网络 %1，仅线性模型 %2</translation>
    </message>
    <message>
        <source>%1, given from %2</source>
        <translation>%1，达到 %2 时给出</translation>
    </message>
</context>
<context>
    <name>attune::ui::ProjectDialog</name>
    <message>
        <source>File preview</source>
        <translation>文件预览</translation>
    </message>
    <message>
        <source>A text may have several labels</source>
        <translation>一条文本可以有多个标签</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>标注 %1</translation>
    </message>
    <message>
        <source>Folder of the project</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Add its rows</source>
        <translation>添加它的行</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>开始标注</translation>
    </message>
    <message>
        <source>Your labels are kept in this folder. The file itself is never changed.</source>
        <translation>你的标签保存在这个文件夹里。原文件绝不会被改动。</translation>
    </message>
    <message>
        <source>Use a language model, for far better suggestions</source>
        <translation>使用语言模型，建议会准得多</translation>
    </message>
    <message>
        <source>Use a language model, for far better suggestions (a download of %1 MB)</source>
        <translation>使用语言模型，建议会准得多（需下载 %1 MB）</translation>
    </message>
    <message>
        <source>Take in the labels of %1</source>
        <translation>导入 %1 的标签</translation>
    </message>
    <message>
        <source>Who gave these labels?</source>
        <translation>这些标签是谁给的？</translation>
    </message>
    <message>
        <source>The coder&apos;s name</source>
        <translation>编码员的名字</translation>
    </message>
    <message>
        <source>Take them in</source>
        <translation>导入</translation>
    </message>
</context>
<context>
    <name>attune::ui::ReadingForm</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>Names the columns</source>
        <translation>是列名</translation>
    </message>
    <message>
        <source>Is data</source>
        <translation>是数据</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Joined with</source>
        <translation>拼接列</translation>
    </message>
    <message>
        <source>GB18030, GBK (Chinese)</source>
        <translation>GB18030、GBK（简体中文）</translation>
    </message>
    <message>
        <source>Big5 (traditional Chinese)</source>
        <translation>Big5（繁体中文）</translation>
    </message>
    <message>
        <source>Windows-1252 (Western)</source>
        <translation>Windows-1252（西欧）</translation>
    </message>
    <message>
        <source>Windows-1250 (Central European)</source>
        <translation>Windows-1250（中欧）</translation>
    </message>
    <message>
        <source>Windows-1251 (Cyrillic)</source>
        <translation>Windows-1251（西里尔文）</translation>
    </message>
    <message>
        <source>Mac Roman</source>
        <translation>Mac Roman</translation>
    </message>
    <message>
        <source>Shift JIS (Japanese)</source>
        <translation>Shift JIS（日文）</translation>
    </message>
    <message>
        <source>EUC-KR (Korean)</source>
        <translation>EUC-KR（韩文）</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Rows with the same value here, such as one author&apos;s, stay on one side of the split.</source>
        <translation>此列取值相同的行（如同一作者的行）划在同一侧。</translation>
    </message>
    <message>
        <source>A text has</source>
        <translation>每条文本有</translation>
    </message>
    <message>
        <source>One label</source>
        <translation>一个标签</translation>
    </message>
    <message>
        <source>Any number of labels</source>
        <translation>任意多个标签</translation>
    </message>
    <message>
        <source>It is one class</source>
        <translation>这是一个类别</translation>
    </message>
    <message>
        <source>They are several labels</source>
        <translation>这是多个标签</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂时没有</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>The text between the cells, or nothing to have it found</source>
        <translation>单元格之间的文本；留空则自动查找</translation>
    </message>
    <message>
        <source>Cut into ranges…</source>
        <translation>切分成区间…</translation>
    </message>
    <message>
        <source>Cut into ranges</source>
        <translation>切分成区间</translation>
    </message>
    <message>
        <source>The scores to cut at, such as: -1, 1</source>
        <translation>在哪些分数处切分，例如：-1, 1</translation>
    </message>
    <message>
        <source>A blank means</source>
        <translation>空白表示</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>尚未标注</translation>
    </message>
    <message>
        <source>No label applies</source>
        <translation>没有适用的标签</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>截断值</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>尝试 %1</translation>
    </message>
    <message>
        <source>Columns of ticks, or of the names of labels</source>
        <translation>勾选列，或标签名称所在的列</translation>
    </message>
    <message>
        <source>%1 columns…</source>
        <translation>%1 列…</translation>
    </message>
    <message>
        <source>Several columns…</source>
        <translation>多列…</translation>
    </message>
</context>
<context>
    <name>attune::ui::ReportView</name>
    <message>
        <source>Rows</source>
        <translation>数据行</translation>
    </message>
    <message>
        <source>Labels together</source>
        <translation>同时出现的标签</translation>
    </message>
    <message>
        <source>File preview</source>
        <translation>文件预览</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Untick to drop, rename to merge</source>
        <translation>取消勾选即舍弃，重命名可合并</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Histogram of text lengths</source>
        <translation>文本长度直方图</translation>
    </message>
    <message>
        <source>Texts of each length</source>
        <translation>各长度的文本数</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>词元数</translation>
    </message>
    <message>
        <source>cut at %1</source>
        <translation>在 %1 处截断</translation>
    </message>
    <message>
        <source>Texts of more than %1 tokens. The network reads only a part of them; “Most tokens” on the Train page changes that.</source>
        <translation>超过 %1 个词元的文本。网络只读其中一部分；可在“训练”页修改“词元数上限”。</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>按词</translation>
    </message>
    <message>
        <source>In characters</source>
        <translation>按字</translation>
    </message>
    <message>
        <source>Split at spaces</source>
        <translation>按空格切分</translation>
    </message>
    <message>
        <source>%1: median %2, longest %3</source>
        <translation>%1：中位数 %2，最长 %3</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Report: nothing odd</source>
        <translation>报告：无异常</translation>
    </message>
    <message>
        <source>Report (%1)</source>
        <translation>报告（%1）</translation>
    </message>
    <message>
        <source>%1 vectors of width %2 cover %3 of all tokens, and %4 of the different ones.</source>
        <translation>%1 个 %2 维向量，覆盖全部词元的 %3、不同词元的 %4。</translation>
    </message>
    <message>
        <source>Commonest without a vector: %1</source>
        <translation>没有向量的最常见词元：%1</translation>
    </message>
    <message>
        <source>labelled rows</source>
        <translation>有标签的行</translation>
    </message>
    <message>
        <source>without a label</source>
        <translation>没有标签</translation>
    </message>
    <message>
        <source>for training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>for validation</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>for testing</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>different tokens</source>
        <translation>不同词元数</translation>
    </message>
    <message>
        <source>of texts cut off</source>
        <translation>被截断的文本</translation>
    </message>
    <message>
        <source>have a vector</source>
        <translation>词向量覆盖率</translation>
    </message>
</context>
<context>
    <name>attune::ui::ResultCard</name>
    <message>
        <source>Test accuracy</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>验证准确率</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>宏 F1</translation>
    </message>
    <message>
        <source>Network, F1</source>
        <translation>网络 F1</translation>
    </message>
    <message>
        <source>Network alone</source>
        <translation>仅网络</translation>
    </message>
    <message>
        <source>Baseline, F1</source>
        <translation>基线 F1</translation>
    </message>
    <message>
        <source>Linear baseline</source>
        <translation>线性基线</translation>
    </message>
    <message>
        <source>Scored on %1 test rows.</source>
        <translation>在 %1 个测试行上评分。</translation>
    </message>
    <message>
        <source>There are no test rows.</source>
        <translation>没有测试行。</translation>
    </message>
</context>
<context>
    <name>attune::ui::RobustnessTab</name>
    <message>
        <source>What is scored</source>
        <translation>评估对象</translation>
    </message>
    <message>
        <source>The network alone</source>
        <translation>仅网络</translation>
    </message>
    <message>
        <source>The saved model</source>
        <translation>保存的模型</translation>
    </message>
    <message>
        <source>What ε measures</source>
        <translation>ε 的含义</translation>
    </message>
    <message>
        <source>ε for each token</source>
        <translation>每个词元的 ε</translation>
    </message>
    <message>
        <source>ε for the whole text</source>
        <translation>整条文本的 ε</translation>
    </message>
    <message>
        <source>Accuracy of each model under attack</source>
        <translation>各模型受攻击时的准确率</translation>
    </message>
    <message>
        <source>Add a model…</source>
        <translation>添加模型…</translation>
    </message>
    <message>
        <source>How much noise does it stand?</source>
        <translation>它能承受多大的噪声？</translation>
    </message>
    <message>
        <source>There is no network to attack</source>
        <translation>没有可攻击的网络</translation>
    </message>
    <message>
        <source>The attack moves a network&apos;s word vectors, and a linear model has none.</source>
        <translation>攻击的方式是移动网络的词向量，而线性模型没有词向量。</translation>
    </message>
    <message>
        <source>Attacking the texts</source>
        <translation>正在攻击文本</translation>
    </message>
    <message>
        <source>Accuracy under attack</source>
        <translation>受攻击时的准确率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>%1, adversarial</source>
        <translation>%1，对抗</translation>
    </message>
    <message>
        <source>%1, random</source>
        <translation>%1，随机</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Trained with ε</source>
        <translation>训练时的 ε</translation>
    </message>
    <message>
        <source>ε %1</source>
        <translation>ε %1</translation>
    </message>
    <message>
        <source>On %1 texts. The adversarial attack pushes the word vectors where it hurts most; the random one is noise of the same size.</source>
        <translation>基于 %1 条文本。对抗攻击将词向量推向最不利的方向；随机攻击则是同样大小的噪声。</translation>
    </message>
    <message>
        <source>A blend&apos;s linear model reads the clean text, which flatters it.</source>
        <translation>融合模型中的线性模型读取的是未受扰动的文本，这会使得分虚高。</translation>
    </message>
    <message>
        <source>Models without a network are left out.</source>
        <translation>没有网络的模型未列入。</translation>
    </message>
</context>
<context>
    <name>attune::ui::RowList</name>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Order of the sentences</source>
        <translation>句子的排序方式</translation>
    </message>
    <message>
        <source>Highest loss</source>
        <translation>损失最高</translation>
    </message>
    <message>
        <source>Lowest loss</source>
        <translation>损失最低</translation>
    </message>
    <message>
        <source>Most confident</source>
        <translation>置信度最高</translation>
    </message>
    <message>
        <source>Least confident</source>
        <translation>置信度最低</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>文件中的顺序</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Search the texts</source>
        <translation>搜索文本</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>First</source>
        <translation>模型一</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>模型二</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>attune::ui::RunComparison</name>
    <message>
        <source>Network alone</source>
        <translation>仅网络</translation>
    </message>
    <message>
        <source>Settings of the selected runs</source>
        <translation>所选运行的设置</translation>
    </message>
    <message>
        <source>the first %1 of %2 runs</source>
        <translation>%2 次运行中的前 %1 次</translation>
    </message>
    <message>
        <source>Ctrl+click more runs to compare them</source>
        <translation>按住 Ctrl 点击其他运行即可比较</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Select a run to see its curves, or several to compare.</source>
        <translation>选择一次运行可查看其曲线，选择多次可进行比较。</translation>
    </message>
    <message>
        <source>No values yet</source>
        <translation>暂无数据</translation>
    </message>
    <message>
        <source>training file</source>
        <translation>训练文件</translation>
    </message>
    <message>
        <source>validation file</source>
        <translation>验证文件</translation>
    </message>
    <message>
        <source>test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>unlabelled file</source>
        <translation>无标签文件</translation>
    </message>
    <message>
        <source>word vectors</source>
        <translation>词向量</translation>
    </message>
    <message>
        <source>dictionary</source>
        <translation>词典</translation>
    </message>
    <message>
        <source>forked from</source>
        <translation>分叉自</translation>
    </message>
    <message>
        <source>%1 at step %2</source>
        <translation>%1 的第 %2 步</translation>
    </message>
    <message>
        <source>live changes</source>
        <translation>实时调整</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>These runs have the same settings</source>
        <translation>这些运行的设置相同</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>%1 from step %2</source>
        <translation>第 %2 步起 %1</translation>
    </message>
    <message>
        <source>stop words</source>
        <translation>停用词</translation>
    </message>
</context>
<context>
    <name>attune::ui::RunsModel</name>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The accuracy of the saved model, which may blend the network with the linear model. The curves show the network alone.</source>
        <translation>所保存模型的准确率，该模型可能融合了网络和线性模型。曲线只反映网络本身。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Saved: valid.</source>
        <translation>模型：验证</translation>
    </message>
    <message>
        <source>Saved: test</source>
        <translation>模型：测试</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Accuracy %1 and macro-F1 %2, on %3 rows.</source>
        <translation>准确率 %1，宏 F1 %2，共 %3 行。</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>分叉</translation>
    </message>
    <message>
        <source>fork: %1</source>
        <translation>分叉：%1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Network: test</source>
        <translation>网络：测试</translation>
    </message>
</context>
<context>
    <name>attune::ui::RunsPage</name>
    <message>
        <source>Looking for runs</source>
        <translation>正在查找运行</translation>
    </message>
    <message>
        <source>Back to the workspace</source>
        <translation>返回工作区</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Fork…</source>
        <translation>分叉…</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change workspace…</source>
        <translation>更改工作区…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>前往训练</translation>
    </message>
    <message>
        <source>Classify with this run&apos;s best model</source>
        <translation>用此运行的最佳模型分类</translation>
    </message>
    <message>
        <source>Go on from this run&apos;s checkpoint, exactly where it left off</source>
        <translation>从此运行的检查点继续，与中断处完全衔接</translation>
    </message>
    <message>
        <source>Go on from this run&apos;s checkpoint in a new run, with other settings</source>
        <translation>从此运行的检查点出发，以不同设置开始新运行</translation>
    </message>
    <message>
        <source>Copy the command that repeats this run, live changes included</source>
        <translation>复制可重现此运行（包括实时调整）的命令</translation>
    </message>
    <message>
        <source>Move the selected runs to the trash</source>
        <translation>将所选运行移到回收站</translation>
    </message>
    <message>
        <source>Filter by words, or by a setting such as seed=2</source>
        <translation>按关键词或设置筛选，例如 seed=2</translation>
    </message>
    <message>
        <source>Filter the runs</source>
        <translation>筛选运行</translation>
    </message>
    <message>
        <source>No runs here yet</source>
        <translation>这里还没有运行</translation>
    </message>
    <message>
        <source>Every run is kept in the workspace, with its settings, its curves and its best model. Runs that the command line writes into it appear as they go.</source>
        <translation>每次运行都会连同其设置、曲线和最佳模型保存在工作区中。命令行写入工作区的运行也会实时显示在这里。</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1 个</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>要将 %1 移到回收站吗？</translation>
    </message>
    <message>
        <source>Move %1 runs to the trash?</source>
        <translation>要将 %1 次运行移到回收站吗？</translation>
    </message>
    <message>
        <source>You can restore from the trash with your file manager.</source>
        <translation>之后可以用文件管理器从回收站还原。</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>%1 is being written, so it stays. Stop it first.</source>
        <translation>%1 正在写入，因此未被删除。请先将其停止。</translation>
    </message>
    <message>
        <source>%1 stays: its drive has no trash, or it is read-only. Delete it with your file manager.</source>
        <translation>%1 未被删除：所在磁盘没有回收站，或是只读的。请用文件管理器删除。</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>See why this run&apos;s model errs, or compare the selected runs</source>
        <translation>查看此运行的模型为何出错，或比较所选的运行</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Compose a study from this run&apos;s data and settings</source>
        <translation>用这次运行的数据和设置编排实验</translation>
    </message>
    <message>
        <source>Its ablation…</source>
        <translation>消融实验…</translation>
    </message>
    <message>
        <source>Its sweep of ε…</source>
        <translation>ε 的敏感性实验…</translation>
    </message>
    <message>
        <source>Its sweep of λ…</source>
        <translation>λ 的敏感性实验…</translation>
    </message>
</context>
<context>
    <name>attune::ui::ScatterMap</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>%1 more classes</source>
        <translation>另有 %1 个类别</translation>
    </message>
</context>
<context>
    <name>attune::ui::ServeAction</name>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Serve this model to a browser on this computer</source>
        <translation>让本机的浏览器可以使用这个模型</translation>
    </message>
    <message>
        <source>The model is served at %1, to this computer only.</source>
        <translation>模型已在 %1 提供服务，仅限本机访问。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>attune::ui::SettingEditor</name>
    <message>
        <source>This build or this computer has no CUDA.</source>
        <translation>此版本或本机不支持 CUDA。</translation>
    </message>
</context>
<context>
    <name>attune::ui::SettingsField</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>attune::ui::SettingsPanel</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Go back to the defaults for this model and data</source>
        <translation>恢复为适合此模型和数据的默认值</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Take a model and its settings from a paper</source>
        <translation>采用论文中的模型及其设置</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Live controls</source>
        <translation>实时调整</translation>
    </message>
    <message>
        <source>act from the next step</source>
        <translation>从下一步起生效</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>How long a first run with these settings takes on this computer</source>
        <translation>在本机上按这些设置首次运行所需的时间</translation>
    </message>
    <message>
        <source>%1 The encoder takes the BiLSTM&apos;s place.</source>
        <translation>%1编码器取代其中的 BiLSTM。</translation>
    </message>
    <message>
        <source>%1 (%2 changed)</source>
        <translation>%1（已改 %2 项）</translation>
    </message>
    <message>
        <source>Strengths and rates</source>
        <translation>强度与学习率</translation>
    </message>
</context>
<context>
    <name>attune::ui::StatusStrip</name>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Texts a second</source>
        <translation>每秒文本数</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>At most: early stopping may come sooner.</source>
        <translation>这是上限：可能会提前停止。</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>运行进度</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The network&apos;s best score on the validation rows so far, without the linear model. Scores from within the ramp of ε do not compete, and until it ends this is the latest one. The Runs page scores the saved model, which may blend the network and the linear model.</source>
        <translation>网络（不含线性模型）迄今在验证集上的最佳得分。ε 预热期间的得分不参与评选，预热结束前这里显示最新的得分。“运行”页显示的是所保存模型的得分，它可能融合了网络和线性模型。</translation>
    </message>
    <message>
        <source>Best perplexity</source>
        <translation>最佳困惑度</translation>
    </message>
    <message>
        <source>The lowest on the validation rows so far.</source>
        <translation>迄今在验证集上的最低值。</translation>
    </message>
    <message>
        <source>Valid.; ε is rising</source>
        <translation>验证（ε 预热中）</translation>
    </message>
    <message>
        <source>Best valid. so far</source>
        <translation>迄今最佳验证得分</translation>
    </message>
</context>
<context>
    <name>attune::ui::StudyDialog</name>
    <message>
        <source>A new split for each seed</source>
        <translation>每个种子重新划分</translation>
    </message>
    <message>
        <source>Pool the given files, and split them again</source>
        <translation>合并所给文件并重新划分</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新建实验</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Add a data set…</source>
        <translation>添加数据集…</translation>
    </message>
    <message>
        <source>Choose the training file</source>
        <translation>选择训练文件</translation>
    </message>
    <message>
        <source>Choose its test file, or cancel to set rows aside</source>
        <translation>选择对应的测试文件；取消则从训练数据中留出</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The others are compared with the first.</source>
        <translation>其余模型都与第一个比较。</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Optional. The best values are chosen on validation.</source>
        <translation>可选。最佳取值在验证集上选定。</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>添加设置</translation>
    </message>
    <message>
        <source>Run the study</source>
        <translation>执行实验</translation>
    </message>
    <message>
        <source>Save as TOML…</source>
        <translation>另存为 TOML…</translation>
    </message>
    <message>
        <source>study</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Settings for all</source>
        <translation>通用设置</translation>
    </message>
    <message>
        <source>Training sizes</source>
        <translation>训练集规模</translation>
    </message>
    <message>
        <source>All rows. Or such as 500, 2000, 0 (all)</source>
        <translation>全部数据。也可输入如 500, 2000, 0（全部）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Random trials</source>
        <translation>随机试验次数</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Name of the data set</source>
        <translation>数据集名称</translation>
    </message>
    <message>
        <source>%1, tested on %2</source>
        <translation>%1，在 %2 上测试</translation>
    </message>
    <message>
        <source>Setting to search</source>
        <translation>要搜索的设置</translation>
    </message>
    <message>
        <source>How to search</source>
        <translation>搜索方式</translation>
    </message>
    <message>
        <source>grid: each of</source>
        <translation>网格：逐个尝试</translation>
    </message>
    <message>
        <source>random: one of</source>
        <translation>随机：任取其一</translation>
    </message>
    <message>
        <source>random: between</source>
        <translation>随机：区间内</translation>
    </message>
    <message>
        <source>random: between, on a log scale</source>
        <translation>随机：区间内（对数尺度）</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Values, with commas between them</source>
        <translation>各个取值，用英文逗号分隔</translation>
    </message>
    <message>
        <source>%1 is searched twice. Remove one of its lines.</source>
        <translation>%1 被搜索了两次。请删除其中一行。</translation>
    </message>
    <message>
        <source>Give the values of %1 to try.</source>
        <translation>请给出 %1 要尝试的值。</translation>
    </message>
    <message>
        <source>A range of %1 needs two numbers: the lowest and the highest.</source>
        <translation>%1 的范围需要两个数：最小值和最大值。</translation>
    </message>
    <message>
        <source>Add a data set.</source>
        <translation>请添加数据集。</translation>
    </message>
    <message>
        <source>Add a model.</source>
        <translation>请添加模型。</translation>
    </message>
    <message>
        <source>Runs in this study: %1. It can be stopped at any time, and goes on where it stopped.</source>
        <translation>此实验共 %1 次运行。可以随时停止，之后会从停止处继续。</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>Study (*.toml)</source>
        <translation>实验 (*.toml)</translation>
    </message>
    <message>
        <source>Saved %1. `attune-cli study` runs it, on a Slurm cluster too.</source>
        <translation>已保存 %1。可用 `attune-cli study` 执行，也支持 Slurm 集群。</translation>
    </message>
    <message>
        <source>Edit the study</source>
        <translation>编辑实验</translation>
    </message>
    <message>
        <source>Add outside predictions…</source>
        <translation>添加外部预测…</translation>
    </message>
    <message>
        <source>Choose a table with the columns text and predicted_label, or one for each seed</source>
        <translation>选择含 text 和 predicted_label 两列的表格，也可每个种子一个</translation>
    </message>
    <message>
        <source>Runs in this study: %1, of which %2 are new. The others are kept.</source>
        <translation>本实验共 %1 次运行，其中 %2 次是新的，其余的会保留。</translation>
    </message>
    <message>
        <source>The defaults. Click to change them.</source>
        <translation>默认值。点击可修改。</translation>
    </message>
</context>
<context>
    <name>attune::ui::StudyPage</name>
    <message>
        <source>&amp;New study…</source>
        <translation>新建实验(&amp;N)…</translation>
    </message>
    <message>
        <source>Open stud&amp;y…</source>
        <translation>打开实验(&amp;Y)…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Study to show</source>
        <translation>要显示的实验</translation>
    </message>
    <message>
        <source>Runs at a time</source>
        <translation>同时进行的运行数</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>打开实验</translation>
    </message>
    <message>
        <source>Study (*.toml)</source>
        <translation>实验 (*.toml)</translation>
    </message>
    <message>
        <source>Do the runs that are not done yet</source>
        <translation>执行尚未完成的运行</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>新建实验…</translation>
    </message>
    <message>
        <source>Open a study…</source>
        <translation>打开实验…</translation>
    </message>
    <message>
        <source>%1 at a time</source>
        <translation>同时 %1 个</translation>
    </message>
    <message>
        <source>Progress of the study</source>
        <translation>实验进度</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>%1 describes a study of %2 runs.</source>
        <translation>%1 描述了一项包含 %2 次运行的实验。</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Run it on data in…</source>
        <translation>用其他位置的数据执行…</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>数据文件夹</translation>
    </message>
    <message>
        <source>A study is running. Stop it to start another.</source>
        <translation>已有实验正在执行。请先停止它，再开始另一项。</translation>
    </message>
    <message>
        <source>%1 of %2 runs failed or diverged. The tab Runs says why.</source>
        <translation>%2 次运行中有 %1 次失败或发散，原因见“运行”标签页。</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>已完成 %1/%2 次运行</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 次失败</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 次运行中</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>约剩 %1</translation>
    </message>
    <message>
        <source>Checking the data</source>
        <translation>正在检查数据</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>Each data set is checked before the first run.</source>
        <translation>第一次运行之前会先检查每个数据集。</translation>
    </message>
    <message>
        <source>Is the gain real, or luck?</source>
        <translation>提升是真的，还是运气？</translation>
    </message>
    <message>
        <source>A study trains each model with several seeds on the same rows, and says whether their difference is more than noise.</source>
        <translation>实验会在相同的数据上用多个随机种子训练每个模型，并判断它们的差异是否超出误差范围。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>复制…</translation>
    </message>
    <message>
        <source>Add a seed, a model or outside predictions. Finished runs are kept</source>
        <translation>添加种子、模型或外部预测。已完成的运行会保留</translation>
    </message>
    <message>
        <source>Start a new study from this one&apos;s definition</source>
        <translation>以本实验的定义为起点新建实验</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>New topi&amp;c study…</source>
        <translation>新建主题实验(&amp;C)…</translation>
    </message>
    <message>
        <source>Find topics</source>
        <translation>发现主题</translation>
    </message>
    <message>
        <source>Fit three topic models to the open data, and list their topics. Edit… then changes the models and the number of topics</source>
        <translation>在当前数据上拟合三个主题模型，并列出它们的主题。之后可用“编辑…”更改模型和主题数</translation>
    </message>
    <message>
        <source>Top words as CSV</source>
        <translation>主题词（CSV）</translation>
    </message>
    <message>
        <source>Topic vectors of the selected row…</source>
        <translation>所选行的主题向量…</translation>
    </message>
</context>
<context>
    <name>attune::ui::StudyView</name>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Setting to draw the score against</source>
        <translation>作为横轴的设置</translation>
    </message>
    <message>
        <source>Rows that are scored</source>
        <translation>用于评估的数据</translation>
    </message>
    <message>
        <source>How to read this</source>
        <translation>如何解读</translation>
    </message>
    <message>
        <source>Mean ± spread over seeds</source>
        <translation>各随机种子的均值 ± 标准差</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>%1 against %2: %3.</source>
        <translation>%1 对比 %2：%3。</translation>
    </message>
    <message>
        <source>The 95% confidence interval is %1 to %2 points.</source>
        <translation>95% 置信区间为 %1 至 %2 个百分点。</translation>
    </message>
    <message>
        <source>Select any two rows to compare them.</source>
        <translation>任选两行即可比较。</translation>
    </message>
    <message>
        <source>Select two rows of the same data set to compare them.</source>
        <translation>请选择同一数据集的两行进行比较。</translation>
    </message>
    <message>
        <source>For a paper</source>
        <translation>论文图表</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感性</translation>
    </message>
    <message>
        <source>%1, validation</source>
        <translation>%1（验证）</translation>
    </message>
    <message>
        <source>%1, test</source>
        <translation>%1（测试集）</translation>
    </message>
    <message>
        <source>Top words of each topic</source>
        <translation>各主题的主题词</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>This row has no fit yet</source>
        <translation>此行还没有拟合结果</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>attune::ui::Task</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>attune::ui::TextPanel</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The whole text</source>
        <translation>全文</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1, and copies: %2</source>
        <translation>%1，另有相同文本：%2</translation>
    </message>
    <message>
        <source>A class&apos;s key labels all %1 selected rows.</source>
        <translation>按类别的按键会标注所选的全部 %1 行。</translation>
    </message>
    <message>
        <source>This row was drawn by chance, to check the suggestions. So it gets none.</source>
        <translation>这一行是随机抽出来检查建议的，所以不显示建议。</translation>
    </message>
    <message>
        <source>A key adds or takes away its label. Enter goes on.</source>
        <translation>按键可添加或去掉对应的标签。按 Enter 继续。</translation>
    </message>
    <message>
        <source>Suggestions. Enter takes the first.</source>
        <translation>建议。按 Enter 采用第一个。</translation>
    </message>
    <message>
        <source>Suggestion %1</source>
        <translation>建议 %1</translation>
    </message>
    <message>
        <source>The row&apos;s other columns</source>
        <translation>该行的其他列</translation>
    </message>
    <message>
        <source>A colleague labels this row too. So it gets no suggestions.</source>
        <translation>同事也会标注这一行，因此不显示建议。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The coders disagree. Settle it with a class&apos;s key, or with ← or →.</source>
        <translation>编码员意见不一。请按类别的按键，或按 ← 或 → 来裁定。</translation>
    </message>
    <message>
        <source>The text was edited after it was labelled. Enter confirms the label.</source>
        <translation>标注之后文本被修改过。按 Enter 确认标签。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Suggestions begin when the texts have been read.</source>
        <translation>读完文本后开始给出建议。</translation>
    </message>
    <message>
        <source>Suggestions begin with two classes. Without a language model, each needs a row, or a word that the texts use.</source>
        <translation>有两个类别后开始给出建议。没有语言模型时，每个类别需要有一行标注，或含有文本中用到的词。</translation>
    </message>
</context>
<context>
    <name>attune::ui::ThresholdsTab</name>
    <message>
        <source>Thresholds of the classes</source>
        <translation>各类别的阈值</translation>
    </message>
    <message>
        <source>Answer “none of these” to unfamiliar texts</source>
        <translation>对陌生文本回答“都不是”</translation>
    </message>
    <message>
        <source>The saved model then gives no class to a text that is unlike those in training. About %1 of ordinary texts get that answer too.</source>
        <translation>这样，保存的模型不会给与训练文本不像的文本任何类别。约 %1 的普通文本也会得到这个回答。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Save the model with these…</source>
        <translation>按这些阈值保存模型…</translation>
    </message>
    <message>
        <source>Sorting the rows</source>
        <translation>正在排序各行</translation>
    </message>
    <message>
        <source>A label is given from its threshold on.</source>
        <translation>概率达到阈值时给出该标签。</translation>
    </message>
    <message>
        <source>A text whose likeliest class stays below its threshold gets “none of these”.</source>
        <translation>最可能的类别低于其阈值时，回答“都不是”。</translation>
    </message>
    <message>
        <source>Thresholds flatter the rows that they are chosen on, so choose them on the validation rows, and report the test rows.</source>
        <translation>阈值在用来选定它的那些行上会显得偏好，所以请在验证行上选择，并报告测试行的结果。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Precision of %1: drag to move its threshold</source>
        <translation>%1 的精确率：拖动可改变它的阈值</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>These rows have no curve for it.</source>
        <translation>这些行画不出它的曲线。</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>从 %1 起</translation>
    </message>
    <message>
        <source>Of its %1 rows, %2 are found and %3 missed. Wrongly given: %4.</source>
        <translation>它的 %1 行中，找出 %2 行，漏判 %3 行。误判：%4。</translation>
    </message>
</context>
<context>
    <name>attune::ui::TimelineTab</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Sentences that the run kept</source>
        <translation>运行中跟踪的句子</translation>
    </message>
    <message>
        <source>The row to follow through the epochs</source>
        <translation>要逐轮跟踪的行</translation>
    </message>
    <message>
        <source>To follow a sentence of your own, pin it on the Train page, before or during a run.</source>
        <translation>要跟踪你自己的句子，请在运行之前或期间，在“训练”页将其固定。</translation>
    </message>
    <message>
        <source>Every epoch</source>
        <translation>每一轮</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>This needs a run</source>
        <translation>这需要一次运行</translation>
    </message>
    <message>
        <source>The heatmaps of each epoch are kept with the run, and not in a model file.</source>
        <translation>各轮的热力图保存在运行中，而不在模型文件里。</translation>
    </message>
    <message>
        <source>Reading the run</source>
        <translation>正在读取运行</translation>
    </message>
    <message>
        <source>This run kept no heatmaps</source>
        <translation>此运行没有保存热力图</translation>
    </message>
    <message>
        <source>A run with a network keeps them as it trains, for a few validation sentences and for those that you pin on the Train page.</source>
        <translation>带神经网络的运行会在训练时，为几条验证句子和你在“训练”页固定的句子保存热力图。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>not pinned yet</source>
        <translation>尚未固定</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>The network: %1</source>
        <translation>网络：%1</translation>
    </message>
    <message>
        <source>Epoch %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>%1 through training</source>
        <translation>%1 在训练中的变化</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
</context>
<context>
    <name>attune::ui::TopicsTab</name>
    <message>
        <source>Component %1 (%2 of the variance)</source>
        <translation>主成分 %1（占方差的 %2）</translation>
    </message>
    <message>
        <source>Texts by their topic vectors</source>
        <translation>按主题向量排布的文本</translation>
    </message>
    <message>
        <source>Texts by their sentence vectors</source>
        <translation>按句向量排布的文本</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Typical sentences of the topic</source>
        <translation>该主题的典型句子</translation>
    </message>
    <message>
        <source>What the map is made from</source>
        <translation>分布图所用的向量</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Cancelled. Choose the vectors above to draw the map.</source>
        <translation>已取消。在上方选择向量即可绘制分布图。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Topic vectors</source>
        <translation>主题向量</translation>
    </message>
    <message>
        <source>Sentence vectors</source>
        <translation>句向量</translation>
    </message>
    <message>
        <source>This model has no topics</source>
        <translation>此模型没有主题</translation>
    </message>
    <message>
        <source>AVBC learns topics, and any model with a network can map its texts.</source>
        <translation>AVBC 会学习主题；任何带神经网络的模型都能绘制文本分布图。</translation>
    </message>
    <message>
        <source>This model has no topics, so the map shows its sentence vectors.</source>
        <translation>此模型没有主题，因此分布图显示的是句向量。</translation>
    </message>
    <message>
        <source>Reading the topics</source>
        <translation>正在读取主题</translation>
    </message>
    <message>
        <source>%1 topics, which vary in about %2 directions</source>
        <translation>%1 个主题，约在 %2 个方向上变化</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Top words</source>
        <translation>主题词</translation>
    </message>
    <message>
        <source>Leans to</source>
        <translation>倾向于</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>High: %1
Low: %2</source>
        <translation>高：%1
低：%2</translation>
    </message>
    <message>
        <source>Typical sentences</source>
        <translation>典型句子</translation>
    </message>
    <message>
        <source>Lean of topic %1</source>
        <translation>主题 %1 的倾向</translation>
    </message>
    <message>
        <source>Mean of the class, in standard deviations</source>
        <translation>该类别的均值，以标准差为单位</translation>
    </message>
    <message>
        <source>Click a point to read its text. The wheel zooms, and a drag pans.</source>
        <translation>点击一个点可阅读其文本。滚轮缩放，拖动平移。</translation>
    </message>
    <message>
        <source>Labelled %1, predicted %2
%3</source>
        <translation>标签 %1，预测 %2
%3</translation>
    </message>
    <message>
        <source>several labels</source>
        <translation>多个标签</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>没有标签</translation>
    </message>
</context>
<context>
    <name>attune::ui::TrainPage</name>
    <message>
        <source>The run ended before there was a model to keep.</source>
        <translation>运行在产生可保留的模型之前就结束了。</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>单步(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>限速</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>开始训练</translation>
    </message>
    <message>
        <source>Choose data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>Start a new run</source>
        <translation>开始新的运行</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>Train on one batch, then pause</source>
        <translation>训练一个批次后暂停</translation>
    </message>
    <message>
        <source>End the run, keep its best model and score the test rows</source>
        <translation>结束运行，保留最佳模型并评估测试集</translation>
    </message>
    <message>
        <source>Slow the run down, to have time to watch and steer</source>
        <translation>放慢运行速度，以便观察和调整</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>%1 steps a second</source>
        <translation>每秒 %1 步</translation>
    </message>
    <message>
        <source>1 step a second</source>
        <translation>每秒 1 步</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>A run is in progress. Stop it to start another.</source>
        <translation>已有运行正在进行。请先停止它，再开始新的运行。</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>The curves appear with the first step.</source>
        <translation>第一步之后就会显示曲线。</translation>
    </message>
    <message>
        <source>Ready to train</source>
        <translation>可以开始训练</translation>
    </message>
    <message>
        <source>%1 will learn %2 classes from %3. The defaults suit this data, and you can steer the run while it goes.</source>
        <translation>%1 将从 %3 中学习 %2 个类别。默认设置适合这份数据，运行过程中也可以随时调整。</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>正在读取数据</translation>
    </message>
    <message>
        <source>You can start as soon as it is read.</source>
        <translation>读取完成后即可开始。</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>还没有数据</translation>
    </message>
    <message>
        <source>Open a file of labelled texts, or drop one on this window.</source>
        <translation>打开一个带标签的文本文件，或将其拖放到此窗口。</translation>
    </message>
    <message>
        <source>This run is on %1. The data now open, %2, is for the next one.</source>
        <translation>当前运行使用的是 %1。现在打开的数据 %2 将用于下一次运行。</translation>
    </message>
    <message>
        <source>The charts show a run on %1. Start would use the data now open, %2, and the settings at the left.</source>
        <translation>图表显示的是在 %1 上的运行。点击“开始”将使用现在打开的数据 %2 和左侧的设置。</translation>
    </message>
    <message>
        <source>Use the run&apos;s data and settings</source>
        <translation>采用该运行的数据和设置</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>正在收尾</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>%1 more: point here to read them.</source>
        <translation>另有 %1 条：将指针移到这里查看。</translation>
    </message>
    <message>
        <source>%1
%2 training, %3 validation and %4 test rows; %5 words</source>
        <translation>%1
训练集 %2 行，验证集 %3 行，测试集 %4 行；词表 %5 个词</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Find the data…</source>
        <translation>查找数据…</translation>
    </message>
    <message>
        <source>Where is the data now?</source>
        <translation>数据现在在哪里？</translation>
    </message>
    <message>
        <source>Start the next run from it</source>
        <translation>以它为起点开始下一次运行</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>The next run starts from the language model %1.</source>
        <translation>下一次运行将从语言模型 %1 开始。</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 条</translation>
    </message>
    <message>
        <source>Label the file…</source>
        <translation>标注此文件…</translation>
    </message>
    <message>
        <source>The language model is saved with its run. The accuracy chart shows a linear probe on its states.</source>
        <translation>语言模型已随运行保存。准确率图显示的是其状态上线性探针的结果。</translation>
    </message>
    <message>
        <source>Use a pretrained encoder</source>
        <translation>使用预训练编码器</translation>
    </message>
    <message>
        <source>A pretrained encoder is often five to ten points more accurate.</source>
        <translation>预训练编码器的准确率往往高出五到十个百分点。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>It will take about %1.</source>
        <translation>大约需要 %1。</translation>
    </message>
    <message>
        <source>It will take about %1, or %2 once these texts have been encoded.</source>
        <translation>大约需要 %1；这些文本编码过一次之后，只需 %2。</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Download it again…</source>
        <translation>重新下载…</translation>
    </message>
    <message>
        <source>Stop this run, and fork it</source>
        <translation>停止本次运行并分叉</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>The charts show a resumed or forked run. Start would use the settings at the left.</source>
        <translation>图表显示的是一次继续或分叉的运行。“开始”将使用左侧的设置。</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在重放</translation>
    </message>
    <message>
        <source>The branch begins at step %1</source>
        <translation>分支从第 %1 步开始</translation>
    </message>
</context>
<context>
    <name>attune::ui::TrainingCharts</name>
    <message>
        <source>epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>No values yet</source>
        <translation>暂无数据</translation>
    </message>
    <message>
        <source>This model is fitted at once, so it has no curves.</source>
        <translation>此模型是一次拟合完成的，因此没有曲线。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>受攻击</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>%1, valid.</source>
        <translation>%1（验证）</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性基线</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>The label to chart</source>
        <translation>要画图的标签</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>%1, validation</source>
        <translation>%1（验证）</translation>
    </message>
    <message>
        <source>Scores, validation</source>
        <translation>分数（验证）</translation>
    </message>
    <message>
        <source>macro-F1</source>
        <translation>宏 F1</translation>
    </message>
    <message>
        <source>micro-F1</source>
        <translation>微 F1</translation>
    </message>
    <message>
        <source>all right</source>
        <translation>全对</translation>
    </message>
    <message>
        <source>linear macro-F1</source>
        <translation>线性宏 F1</translation>
    </message>
    <message>
        <source>Accuracy and loss</source>
        <translation>准确率与损失</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Labels and topics</source>
        <translation>标签与主题</translation>
    </message>
    <message>
        <source>control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>attune::ui::VariantLine</name>
    <message>
        <source>Predictions in %1</source>
        <translation>预测结果：%1</translation>
    </message>
    <message>
        <source>Name in the results</source>
        <translation>在结果中的名称</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Preset %1</source>
        <translation>预设 %1</translation>
    </message>
    <message>
        <source>Its own settings</source>
        <translation>单独的设置</translation>
    </message>
</context>
<context>
    <name>attune::ui::WatchPanel</name>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>A few validation sentences appear here when a run starts, and their heatmaps change as the model learns.</source>
        <translation>运行开始后，这里会显示几条验证集中的句子，其热力图会随模型的学习而变化。</translation>
    </message>
    <message>
        <source>Pin your own sentence: type it and press Enter</source>
        <translation>固定你自己的句子：输入后按回车</translation>
    </message>
    <message>
        <source>Sentence to pin</source>
        <translation>要固定的句子</translation>
    </message>
    <message>
        <source>Unpin this sentence</source>
        <translation>取消固定此句</translation>
    </message>
    <message>
        <source>%1 (network alone: %2)</source>
        <translation>%1（仅网络：%2）</translation>
    </message>
    <message>
        <source>✗ %1, should be %2</source>
        <translation>✗ %1，应为 %2</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Labelled %1, predicted %2</source>
        <translation>标签 %1，预测 %2</translation>
    </message>
</context>
</TS>
