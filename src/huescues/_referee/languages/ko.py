"""Korean. The lists are model-labelled."""

from ..._model.language import Language
from . import counted, han_numbers, words

_SINO = han_numbers("일이삼사오육칠팔구", "십")
_ONES = counted("하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉")

LANGUAGE = Language(
    code="ko",
    word_length=7,
    endings={
        "hue": words("색 빛"),
        "look": words("""
            밝 어둡 어두 진하 진한 진해 연하 연한 연해 짙 옅 선명 흐리 흐린 탁하 탁한 따뜻 차갑 차가
        """),
        "thing": words("""
            셔츠 티셔츠 바지 치마 원피스 드레스 코트 재킷 자켓 니트 스웨터 모자 양말 신발 구두
            가방 우산 넥타이 목도리 장갑 리본 풍선 커튼 소파 지붕 자동차 물감 페인트 장미 머리
            운동화
        """),
        "way": words("위 아래 밑 왼쪽 오른쪽 위쪽 아래쪽"),
    },
    colors=words("""
        *+빨강|빨간|빨갛|빨개|뻘건|붉|파랑|파란|파랗|시퍼런|푸른|노랑|노란|노랗|누런|누렇+*
        퍼런 푸르+다|게|른
        *+초록|주황|분홍|검정|검은|까만|까맣|까망|꺼먼|시커먼|하양|하얀|하얗|허연|흰+*
        *+녹|갈|회|적|청|황|흑|백+색* *보라{hue}* *보랏빛* 보라 까매 하얘 불그레+|한 검다 희다 잿빛
        불그스름|푸르스름|노르스름|거무스름|누르스름|희끄무레+|한|하다
        *+그린|그레이 *+그린|그레이+{hue}* *+레드|블루|블랙+* *+보라|그레이+{thing}* 그린{thing}
        *+옐로|퍼플|오렌지|핑크|브라운|화이트+*
    """),
    shades=words("연 진 청 남 적 연한 진한 짙은 옅은 밝은 어두운 형광 다크 라이트 딥"),
    places=words("""
        {way} 왼편 오른편 좌측 우측 상단 하단 좌|우+상|하+단 |한|정+가운데 중앙 정중앙 중간 중심
        맨위 구석 모서리 코너 가장자리 행 열 줄 윗줄 아랫줄 북|남+동|서+|쪽
    """),
    # A number of one syllable is too often a word or a part of one: 오이, 사과.
    numbers={
        **{word: number for word, number in _SINO.items() if len(word) > 1},
        **{f"{word}{unit}": number for word, number in _SINO.items() for unit in "열번"},
        **{
            ten + one: tens + ones
            for ten, tens in {"": 0, **counted("열 스물 서른 마흔", 10, 10)}.items()
            for one, ones in {"": 0, **_ONES}.items()
            if ten + one
        },
        **counted("첫째 둘째 셋째 넷째 다섯째 여섯째 일곱째 여덟째 아홉째 열째"),
    },
    fillers=words("""
        의 에 에서 로 으로 보다 쪽 맨 제일 가장 첫 한 두 세 네 번 번째 째 |한|두|세|네+칸 끝 마지막
        부분 절반 쯤 조금 좀 약간 살짝 훨씬 많이 바로 님 씨 요
    """),
    steering=words("""
        더|덜|좀더|조금더|너무+_* *+더|덜|너무|가장|제일|보다+{look}*
        가장|제일+_+밝은|어두운|진한|연한 같은_+줄|행|열 *의_+추측|말|마커
    """),
    directions=words("""
        {way} 위|옆|밑+에 위로 옆 옆쪽 근처 가까이 멀리 사이 대각선 반대 반대쪽 동|서|남|북+쪽 더 덜
        이동 올려 내려 옮겨 밝게 어둡게 진하게 연하게 짙게 옅게
    """),
    markers=words("말 마커 추측 선택 자리 너 내 네 당신"),
    ordinary=words("""
        하나님 한남동 저흰 너흰 스핑크스 브라운관 오열 사열 이번 에버그린 파랑새 노란자 흰자 흰개미
        흰긴수염고래 파란만장 검정고시 화이트보드 화이트데이 스프레드 브레드 스레드 프레드 블랙베리
        블루+베리|스|투스|레이 드레드 블랙+리스트|잭 흰둥이
    """),
)
