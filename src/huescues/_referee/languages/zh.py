"""Chinese, in simplified and in traditional characters. The lists are model-labelled."""

from ..._model.language import Language
from . import han_numbers, words

# Each character of the lists that has a traditional form, followed by that form.
_TRADITIONAL = """
    红紅 黄黃 绿綠 蓝藍 纯純 鲜鮮 艳豔 惨慘 宝寶 军軍 葱蔥 鹅鵝 姜薑 枣棗 砖磚 绯緋 洁潔 银銀 苍蒼
    乌烏 铁鐵 绛絳 头頭 苹蘋 樱櫻 柠檸 叶葉 树樹 郁鬱 衬襯 裤褲 袜襪 围圍 领領 带帶 发髮 肤膚 胡鬍
    车車 气氣 灯燈 笼籠 颜顏 铅鉛 笔筆 蜡蠟 顶頂 帘簾 阳陽 猫貓 丝絲 烛燭 浅淺 浓濃 莹瑩 荧螢 边邊
    侧側 间間 缘緣 东東 从從 点點 儿兒 个個 号號 两兩 这這 里裡 区區 盘盤 后後 数數 较較 没沒 么麼
    远遠 测測 标標 记記 离離 对對 动動 选選 择擇 们們 网網 烟煙 满滿 层層 楼樓 开開 场場 独獨 伞傘
    墙牆
"""

LANGUAGE = Language(
    code="zh",
    word_length=5,
    endings={
        "color": words("红 橙 黄 绿 蓝 紫 黑 白 灰 棕 褐"),
        "tint": words("""
            大 正 纯 鲜 嫩 艳 惨 通 天 海 湖 宝 蔚 湛 碧 藏 靛 青 草 翠 墨 军 油 葱 金 土 米 杏
            鹅 姜 橘 桔 桃 玫 枣 酒 血 火 朱 砖 绯 猩 殷 粉 雪 乳 洁 银 苍 漆 乌 铁 绛 赤
        """),
        # One character for a color before any other word may well be a name, as 白头翁 is.
        "thing": words("""
            苹果 玫瑰 葡萄 辣椒 樱桃 草莓 番茄 西瓜 香蕉 柠檬 橘子 叶子 树叶 草地 花朵 郁金香 巧克力
            衣服 裙子 衬衫 裤子 帽子 鞋子 袜子 外套 毛衣 围巾 领带 头发 眼睛 嘴唇 皮肤 胡子 鼻子
            汽车 气球 灯笼 旗子 墨水 油漆 颜料 铅笔 蜡笔 房子 屋顶 地毯 窗帘 天空 大海 太阳 月亮
            猫 狗 车 裙 鞋 伞 墙 星星 兔子 小狗 小猫 蝴蝶 羽毛 丝带 蜡烛
        """),
        "look": words("深 浅 亮 暗 淡 浓 鲜 艳 暖 冷 红 黄 绿 蓝 紫 黑 白 灰"),
        "way": words("上 下 左 右"),
    },
    colors=words("""
        {color} 粉 {tint}{color} *{color}色* *+粉|橘|桔|赤+色* *粉红* *+红|黄|绿|蓝|紫|黑|白
        *+深|浅|淡|暗|亮|鲜|纯+{color}* *+红|黄|绿|蓝|紫|黑|白|灰+的* *{color}{thing}*
        *+红红|黄黄|绿绿|蓝蓝|黑黑|粉粉|灰灰+* 奶白
        *+红彤彤|红通通|黄澄澄|绿油油|蓝莹莹|黑乎乎|黑漆漆|白茫茫|白花花|灰蒙蒙+*
        发|發|泛|偏|带|很+{color}
    """),
    shades=words("深 浅 淡 暗 亮 荧光"),
    places=words("""
        {way} {way}+边|面|方|侧 左|右+上|下+|角|方 上|下+部|排 中间 中央 中心 正中+|间|央 中部 角
        角落 边缘 最{way} 边上 顶部 底部 顶端 底端 行 列 排 东|西+北|南
    """),
    numbers={
        form: number
        for word, number in han_numbers("一二三四五六七八九", "十").items()
        for form in words(f"|第+{word}+|行|列|号")
    },
    fillers=words("""
        的 在 第 往 向 朝 到 从 和 比 最 很 再 稍 稍微 一点 一点点 一些 点 些 儿 个 格 步 号 两 那
        这 那里 这里 位置 区域 半 部分 棋盘 最后 倒数 走 去 吧
    """),
    steering=words("""
        更_* 更加_* *+更|更加|太|最|比较|较|再|稍|稍微|偏|没那么|不那么+{look}*
        *{look}+一点|一些|点儿|了点|多了+* 深|浅|暗|淡+点|些 *更+靠|近|远|{way}+* *+近|远+一点*
        同一+行|列|排 *的_+猜测|棋子|标记
    """),
    directions=words("""
        {way} {way}+边|面|方|侧|移 往|向|朝|靠|偏+{way} 旁边 附近 靠 靠近 远离 之间 对面 斜 移 移动
        挪 东 南 西 北 高 低 近 远 相反 反方向
    """),
    markers=words("棋子 标记 猜测 猜的 选择 位置 你 你们 我 他 她 大家"),
    ordinary=words("""
        暗黑 白粉 红粉 黑色素 南北朝 五行 茭白 莎白 慕尼黑 开场白 不明不白 黑车 独白 对白 旁白 美白
        漂白 小白 黑暗 灰暗 天黑 大白 大黄 白白 苍白 太白 姜黄 葱白 血橙 一部分 高高在上 更上一层楼
        明白|坦白|清白|空白|告白|表白|李白|蛋白|蛋黄|硫黄|蟹黄|口红|网红|石灰|烟灰|山灰+|的
        一品红 映山红 女儿红 满江红 板蓝 甘蓝 芥蓝
    """),
    spellings={pair[0]: pair[1] for pair in _TRADITIONAL.split()},
)
