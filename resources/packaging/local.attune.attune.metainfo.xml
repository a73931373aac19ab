<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, so its id stands under the reserved name "local". -->
<component type="desktop-application">
  <id>local.attune.attune</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Attune</name>
  <summary>Train, compare and explain classifiers of short texts</summary>
  <summary xml:lang="zh_CN">训练、比较和解释短文本分类器</summary>
  <description>
    <p>
      Attune is a workbench for classifying short texts in Chinese and English. It needs a few
      thousand labelled texts and an ordinary computer.
    </p>
    <p xml:lang="zh_CN">Attune 是中英文短文本分类工作台，只需几千条带标签的文本和一台普通电脑。</p>
    <p>
      Open a spreadsheet, watch and steer a model as it trains, see which words it attends to, and
      label new files with it. Studies compare methods over several seeds.
    </p>
    <p xml:lang="zh_CN">打开一张表格，在训练过程中观察并调整模型，查看它关注哪些词，再用它为新文件标注类别。还可以通过实验，在多个随机种子下比较不同方法。</p>
  </description>
  <launchable type="desktop-id">attune.desktop</launchable>
  <provides>
    <binary>attune</binary>
  </provides>
  <languages>
    <lang percentage="100">zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
