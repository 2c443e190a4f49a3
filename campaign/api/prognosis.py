from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.base import Endpoint
from campaign.api.schema import documented
from campaign.inputs.prognosis import PrognosisInput
from campaign.readmodel.prognosis import VisiblePrognosis, read_prognosis


class Prognosis(Endpoint):
    @documented("Read how a character is likely to fare", gives=VisiblePrognosis, parameters=[PrognosisInput])
    def get(self, request: Request, character_id: str) -> Response:
        viewer, character = self.character(character_id)
        asked = PrognosisInput(data={key: value for key, value in request.query_params.items() if value})
        asked.is_valid(raise_exception=True)
        return Response(read_prognosis(viewer, character, **asked.validated_data))
